package io.crossdock.server;

import fish.payara.micro.BootstrapException;
import fish.payara.micro.ClusterCommandResult;
import fish.payara.micro.boot.AdminCommandRunner;
import fish.payara.micro.boot.PayaraMicroBoot;
import fish.payara.micro.boot.loader.ExplodedURLClassloader;
import fish.payara.micro.boot.loader.Launcher;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Payara Micro in this process. Call it from one thread, whose context class loader it replaces. */
final class Payara {
    private static final Pattern REASON =
            Pattern.compile("during deployment: (.*?)\\.? Please see server.log", Pattern.DOTALL);

    private final PayaraMicroBoot micro;
    private final AdminCommandRunner admin;

    private Payara(PayaraMicroBoot micro, AdminCommandRunner admin) {
        this.micro = micro;
        this.admin = admin;
    }

    static Payara boot(Path folder, Listener listener)
            throws IOException, ReflectiveOperationException, BootstrapException {
        System.setProperty("crossdock.bind", listener.plain().getAddress().getHostAddress());
        System.setProperty("crossdock.port", Integer.toString(listener.plain().getPort()));
        String domain = Config.text("payara-micro.xml");
        if (listener.tls().isPresent()) {
            Tls tls = listener.tls().get();
            System.setProperty(
                    "crossdock.tls.bind", listener.address().getAddress().getHostAddress());
            System.setProperty(
                    "crossdock.tls.port", Integer.toString(listener.address().getPort()));
            System.setProperty("crossdock.tls.keystore", tls.keyStore().toString());
            System.setProperty("crossdock.tls.password", tls.password());
            System.setProperty("crossdock.tls.alias", tls.alias());
            domain = domain.replaceAll("(?s)<!--TLS(.*?)-->", "$1")
                    .replace("listeners=\"http-listener", "listeners=\"https-listener,http-listener");
        }
        PayaraMicroBoot micro = load(folder);
        micro.setRootDir(folder.toFile());
        micro.setAlternateDomainXML(
                Files.writeString(folder.resolve("domain.xml"), domain).toFile());
        micro.setNoHazelcast(true);
        // Payara holds a part of SLF4J that finds no provider inside the resource adapter.
        for (String library : List.of("slf4j-api.jar", "slf4j-jdk14.jar")) {
            micro.addLibrary(Installation.libraries().resolve(library).toFile());
        }
        // Only its admin commands tell whether a deployment failed, and only this handler is given them.
        CompletableFuture<AdminCommandRunner> admin = new CompletableFuture<>();
        micro.setPostBootHandler(admin::complete);
        micro.bootStrap();
        return new Payara(micro, admin.join());
    }

    void deploy(Path rar, UnpackedWar unpacked) {
        deploy(rar, "--name=hub-rar", "--properties=implicitCdiEnabled=false", rar.toString());
        unpacked.libraries().forEach(library -> micro.addLibrary(library.toFile()));
        deploy(
                unpacked.source(),
                "--name=hub",
                "--contextroot=/",
                unpacked.folder().toString());
    }

    void stop() throws BootstrapException {
        micro.shutdown();
    }

    private void deploy(Path archive, String... arguments) {
        ClusterCommandResult result = admin.run("deploy", arguments);
        if (result.getExitStatus() == ClusterCommandResult.ExitStatus.FAILURE) {
            String output = String.valueOf(
                    result.getFailureCause() != null ? result.getFailureCause().getMessage() : result.getOutput());
            Matcher reason = REASON.matcher(output);
            String summary = (reason.find() ? reason.group(1) : output)
                    .strip()
                    .lines()
                    .limit(3)
                    .map(String::strip)
                    .filter(line -> !line.startsWith("at "))
                    .collect(Collectors.joining(" "));
            throw new StartFailure("The deployment of " + archive.getFileName() + " failed: " + summary);
        }
    }

    /** As Payara's own main method does; its embedding API would read every class from nested jars. */
    private static PayaraMicroBoot load(Path folder) throws IOException, ReflectiveOperationException {
        try (InputStream properties = Launcher.class.getResourceAsStream("/MICRO-INF/payara-boot.properties")) {
            Launcher.setPayaraBootProperties(properties);
        }
        ClassLoader runtime = new ExplodedURLClassloader(folder.toFile());
        Thread.currentThread().setContextClassLoader(runtime);
        return (PayaraMicroBoot) runtime.loadClass("fish.payara.micro.impl.PayaraMicroImpl")
                .getMethod("getInstance")
                .invoke(null);
    }
}
