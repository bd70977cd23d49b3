package io.crossdock.server;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs {@link Commands} in a class loader of its own, so that the application sees none of its libraries. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        ClassLoader launcher = new LauncherLoader(jars());
        Thread.currentThread().setContextClassLoader(launcher);
        launcher.loadClass("io.crossdock.server.Commands")
                .getMethod("run", String[].class)
                .invoke(null, (Object) args);
    }

    private static URL[] jars() throws IOException {
        List<URL> jars = new ArrayList<>();
        jars.add(Installation.launcher().toUri().toURL());
        try (DirectoryStream<Path> libraries = Files.newDirectoryStream(Installation.libraries(), "*.jar")) {
            for (Path library : libraries) {
                jars.add(library.toUri().toURL());
            }
        }
        return jars.toArray(URL[]::new);
    }

    /** Shares only the JDK and Payara's boot classes with the class path. */
    private static final class LauncherLoader extends URLClassLoader {
        static {
            registerAsParallelCapable();
        }

        LauncherLoader(URL[] jars) {
            super("launcher", jars, getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.startsWith("fish.payara.") ? getSystemClassLoader().loadClass(name) : super.findClass(name);
        }
    }
}
