package io.crossdock.server;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The commands that need a data folder, and not an API key. */
@Command(
        name = "hub",
        subcommands = {StartCommand.class, BrokerCommand.class, BackupCommand.class, RestoreCommand.class})
public final class Commands {
    @Option(
            names = {"-h", "--help"},
            scope = CommandLine.ScopeType.INHERIT,
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    private Commands() {}

    /** Called by {@link Main}, and never returns. */
    public static void run(String[] args) {
        int status = new CommandLine(new Commands()).execute(args);
        // Payara's shutdown hook waits for a deployment that may never end.
        CompletableFuture.delayedExecutor(3, TimeUnit.SECONDS)
                .execute(() -> Runtime.getRuntime().halt(status));
        System.exit(status);
    }
}
