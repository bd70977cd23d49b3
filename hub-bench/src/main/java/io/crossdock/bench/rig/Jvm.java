package io.crossdock.bench.rig;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A JVM beside this one, with the hub's options, that logs to a file. */
public final class Jvm implements AutoCloseable {
    private static final int STOP_SECONDS = 30;

    private final String name;
    private final Process process;

    public Jvm(String name, ProcessBuilder command) throws IOException {
        this.name = name;
        process = command.start();
    }

    /** The caller's HUB_ settings are meant for another hub, and stay out. */
    public static ProcessBuilder command(Path home, List<String> arguments, Map<String, String> settings) {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.add("@" + home.resolve("config/jvm.options"));
        words.addAll(arguments);
        ProcessBuilder command = new ProcessBuilder(words);
        command.environment().keySet().removeIf(name -> name.startsWith("HUB_"));
        command.environment().putAll(settings);
        return command;
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    Process process() {
        if (!process.isAlive()) {
            throw new IllegalStateException("The " + name + " has ended with status " + process.exitValue());
        }
        return process;
    }

    @Override
    public void close() {
        process.destroy();
        if (process.onExit()
                .completeOnTimeout(process, STOP_SECONDS, TimeUnit.SECONDS)
                .join()
                .isAlive()) {
            process.destroyForcibly().onExit().join();
        }
    }
}
