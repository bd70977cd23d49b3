package io.crossdock.jobs.scripts;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Suppliers;
import com.google.common.io.Resources;
import com.google.common.util.concurrent.Uninterruptibles;
import io.crossdock.jobs.tasks.Report;
import io.crossdock.platform.Durations;
import io.crossdock.platform.Refusal;
import io.crossdock.scheduling.Lease;
import io.roastedroot.quickjs4j.core.Engine;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.ByteArrayMemory;
import run.endive.wasm.types.MemoryLimits;

/**
 * Runs a script in a QuickJS of its own, compiled to WebAssembly: it has no way to classes, files or the network. It
 * gets a thread of its own too, since an interrupt is what stops it.
 */
final class Sandbox {
    static final int MEMORY_MIB = 128;

    private static final int PAGES = MEMORY_MIB * 16;
    private static final long STACK_BYTES = 16L << 20;
    private static final Duration HEARTBEAT = Duration.ofMillis(500);
    private static final Supplier<byte[]> RUNNER = Suppliers.memoize(Sandbox::compileRunner);

    /** The arguments of a call come from the script, and are parsed on the hub's heap. */
    private static final ObjectMapper CALLS = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxDocumentLength(1 << 20).build())
            .build());

    private final Script script;
    private final ScriptHost host;
    private @Nullable ByteArrayMemory memory;

    private Sandbox(Script script, ScriptHost host) {
        this.script = script;
        this.host = host;
    }

    /**
     * Throws a {@link Refusal} if the script fails.
     *
     * @param heartbeat is called while the script runs, and stops it by throwing
     */
    static void run(Script script, Writer result, Report report, Runnable heartbeat) throws IOException {
        try (ScriptHost host = new ScriptHost(script, result)) {
            try {
                new Sandbox(script, host).supervise(heartbeat);
            } finally {
                host.logged().forEach(report::log);
            }
        }
    }

    private void supervise(Runnable heartbeat) {
        byte[] runner = RUNNER.get();
        FutureTask<Optional<String>> work = new FutureTask<>(() -> execute(runner));
        Thread thread = new Thread(null, work, "script", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            long deadline = System.nanoTime() + script.timeout().toNanos();
            for (thread.join(HEARTBEAT.toMillis()); thread.isAlive(); thread.join(HEARTBEAT.toMillis())) {
                if (System.nanoTime() - deadline > 0) {
                    throw Refusal.invalid("The script ran past its limit of " + Durations.format(script.timeout()));
                }
                heartbeat.run();
            }
            work.get().ifPresent(reason -> {
                throw failed(reason);
            });
        } catch (ExecutionException e) {
            throw e.getCause() instanceof Refusal refusal
                    ? refusal
                    : failed("It went too deep, or broke the engine ("
                            + requireNonNull(e.getCause()).getClass().getSimpleName() + ")");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Lease.Lost();
        } finally {
            thread.interrupt();
            Uninterruptibles.joinUninterruptibly(thread, Duration.ofSeconds(10));
        }
    }

    private Optional<String> execute(byte[] runner) {
        try (Engine engine = Engine.builder()
                .addBuiltins(host.builtins())
                .withObjectMapper(CALLS)
                .withMemoryFactory(
                        limits -> memory = new ByteArrayMemory(new MemoryLimits(limits.initialPages(), PAGES)))
                .withStdout(new Discarding())
                .withStderr(new Discarding())
                .build()) {
            engine.exec(engine.writeCompiled(runner));
            return host.failure();
        }
    }

    /** Without memory, the engine often cannot even say so. */
    private Refusal failed(String reason) {
        boolean full = reason.contains("out of memory") || (memory != null && memory.pages() > PAGES * 0.95);
        return Refusal.invalid(
                full
                        ? "The script ran past its memory limit of " + MEMORY_MIB + " MiB"
                        : "The script failed: " + reason);
    }

    private static byte[] compileRunner() {
        try (Engine engine = Engine.builder().build()) {
            return engine.readCompiled(
                    engine.compileRaw(Resources.toByteArray(Resources.getResource(Sandbox.class, "runner.js"))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The engine's own streams lie outside its memory limit. */
    private static final class Discarding extends ByteArrayOutputStream {
        @Override
        public synchronized void write(int single) {}

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {}
    }
}
