package io.crossdock.bench.peer;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.Collections;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.camel.builder.Builder;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.model.SplitDefinition;

/** How the routes stream rows, and work on batches of them in parallel. */
public final class Batches {
    public static final int THREADS = 4;

    /** The rows of one insert. */
    static final int ROWS = 1_024;

    private Batches() {}

    /** The endpoint that streams a query's rows. */
    static String query(String select) {
        return "sql:" + oneLine(select) + "?dataSource=#cursor&outputType=StreamList&fetchSize=4096";
    }

    /** The endpoint that runs a statement for each list in the body. Its parameters go in place of {@code %s}. */
    static String insert(String dataSource, String statement, int parameters) {
        return "sql:%s?dataSource=#%s&batch=true&parametersCount=%d"
                .formatted(
                        oneLine(statement).formatted(String.join(",", Collections.nCopies(parameters, "#"))),
                        dataSource,
                        parameters);
    }

    static SplitDefinition split(ProcessorDefinition<?> rows, int size) {
        return rows.split(Builder.simple("${collate(" + size + ")}"))
                .streaming()
                .stopOnException()
                .executorService(boundedPool());
    }

    static String oneLine(String statement) {
        return statement.replaceAll("\\s+", " ");
    }

    /** A full queue makes the reader wait, which keeps memory flat. */
    private static ExecutorService boundedPool() {
        return new ThreadPoolExecutor(
                THREADS,
                THREADS,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(THREADS),
                (task, pool) -> Uninterruptibles.putUninterruptibly(pool.getQueue(), task));
    }
}
