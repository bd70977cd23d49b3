package io.crossdock.client.cli;

import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;

/** A bar on standard error. It appears only on a terminal, and only once the work has taken a while. */
final class Progress implements AutoCloseable {
    private static final int WIDTH = 24;
    private static final long DELAY_MILLIS = 700;
    private static final long PERIOD_MILLIS = 200;

    private final String label;
    private final long began = System.nanoTime();
    private final Timer timer = new Timer("progress", /* isDaemon= */ true);
    private long done;
    private long total = -1;
    private String amount = "";
    private boolean drawn;
    private boolean closed;

    Progress(String label) {
        this.label = label;
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        draw();
                    }
                },
                DELAY_MILLIS,
                PERIOD_MILLIS);
    }

    synchronized void count(long ended, long all) {
        done = ended;
        total = all;
        amount = ended + " of " + all;
    }

    /** A negative total is unknown. */
    synchronized void bytes(long moved, long all) {
        done = moved;
        total = all;
        amount = moved / 1_000_000 + (all < 0 ? "" : " of " + all / 1_000_000) + " MB";
    }

    @Override
    public synchronized void close() {
        timer.cancel();
        closed = true;
        if (drawn) {
            Terminal.redraw("");
        }
    }

    private synchronized void draw() {
        if (closed || (!drawn && !Terminal.isTerminal(Terminal.ERR))) {
            timer.cancel();
            return;
        }
        drawn = true;
        int filled = total > 0 ? (int) (WIDTH * Math.min(done, total) / total) : 0;
        String bar = total > 0 ? " [" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "]" : "";
        Terminal.redraw(
                label + bar + " " + amount + " " + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - began) + "s");
    }
}
