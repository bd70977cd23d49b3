package io.crossdock.server;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A command that works on a data folder, and tells of a failure in one line. */
@Command(sortOptions = false, showDefaultValues = true)
abstract class FolderCommand implements Callable<Integer> {
    final PrintStream out = System.out;

    private final PrintStream err = System.err;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "data",
            description = "Where the hub keeps everything.")
    Path dataPath;

    private String logHint = "";

    abstract void run() throws Exception;

    @Override
    public final Integer call() {
        try {
            run();
            return 0;
        } catch (Exception e) {
            if (!logHint.isEmpty()) {
                Logger.getLogger(FolderCommand.class.getName()).log(Level.SEVERE, "The command failed", e);
            }
            StartFailure failure = ExceptionUtils.throwableOfType(e, StartFailure.class);
            err.println("hub: " + (failure != null ? failure.getMessage() : ExceptionUtils.getRootCauseMessage(e))
                    + logHint);
            return 1;
        }
    }

    final void logTo(DataFolder data) throws IOException {
        Logs.redirectTo(data.logs());
        logHint = "\nThe details are in " + data.logs();
    }
}
