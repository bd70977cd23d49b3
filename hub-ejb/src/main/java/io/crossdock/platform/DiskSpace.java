package io.crossdock.platform;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.io.File;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.logging.Logger;

/** Watches this node's disks, so that uploads stop before the embedded database and broker cannot write. */
@ApplicationScoped
public class DiskSpace {
    public static final String EXPLANATION =
            "The hub is short of disk space. Nothing of this request is stored; send it again later";

    /** Java has no other sign of this error than the system's words. */
    static final String SYSTEM_MESSAGE = "No space left on device";

    private static final String POSTGRES_DISK_FULL = "53100";

    private final Supplier<Long> freeBytes =
            Suppliers.memoizeWithExpiration(DiskSpace::measure, Duration.ofMillis(200));

    private final AtomicBoolean wasShort = new AtomicBoolean();

    /** Unlike other refusals it passes, so a message waits for that. */
    public static final class Shortage extends Refusal {
        private static final long serialVersionUID = 1L;

        Shortage() {
            super(Kind.NO_SPACE, EXPLANATION);
        }
    }

    public static boolean isCauseOf(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof SQLException sql
                        ? POSTGRES_DISK_FULL.equals(sql.getSQLState())
                        : cause instanceof IOException
                                && String.valueOf(cause.getMessage()).endsWith(SYSTEM_MESSAGE));
    }

    void checkSetting(@Observes Lifecycle.Starting starting) {
        reserve();
    }

    /** On the fullest of the disks. */
    public long freeBytes() {
        return freeBytes.get();
    }

    /** @param bytes what is about to be written, where nothing could stop that half way */
    public void requireRoom(long bytes) {
        if (isShort() || freeBytes() - bytes < reserve()) {
            throw new Shortage();
        }
    }

    public boolean isShort() {
        boolean isShort = freeBytes() < reserve();
        if (wasShort.getAndSet(isShort) != isShort) {
            Logger.getLogger(DiskSpace.class.getName())
                    .warning(
                            isShort
                                    ? "Nothing is taken in: the data or the temporary folder has less than HUB_MIN_FREE_DISK_MB free"
                                    : "There is room for uploads again");
        }
        return isShort;
    }

    private static long reserve() {
        return Texts.asId(Settings.find("HUB_MIN_FREE_DISK_MB").orElse("500"))
                        .orElseThrow(() -> new IllegalStateException("HUB_MIN_FREE_DISK_MB must be a whole number"))
                << 20;
    }

    private static long measure() {
        String temporary = System.getProperty("java.io.tmpdir");
        return Math.min(
                new File(temporary).getUsableSpace(),
                new File(Settings.find("HUB_DATA").orElse(temporary)).getUsableSpace());
    }
}
