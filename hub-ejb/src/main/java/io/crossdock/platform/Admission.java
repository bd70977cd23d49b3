package io.crossdock.platform;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.input.ProxyInputStream;

/** Keeps one node from taking on more requests than its threads, heap and disk allow, and one account from taking them all. */
@ApplicationScoped
public class Admission {
    /** A smaller upload is over before it could crowd anything out. */
    private static final long LARGE_UPLOAD_BYTES = 1 << 20;

    /** Of the server's 200 threads, the rest stay for health checks, logins and refusals. */
    private final Places requests = new Places(192);

    private final Places largeUploads = new Places(16);

    @Inject
    DiskSpace disk;

    /** What one request holds until it is answered. */
    public final class Ticket implements AutoCloseable {
        private final long accountId;
        private final List<Places> held = new ArrayList<>();

        private Ticket(long accountId) {
            this.accountId = accountId;
            take(requests, "requests");
        }

        /** For one that the server writes to disk whole. The length is negative if it is not known. */
        public void admitUpload(long length) {
            disk.requireRoom(length);
            takeIfLarge(length);
        }

        /** The stream breaks off if the disk runs short meanwhile. */
        public InputStream admitUpload(long length, InputStream content) {
            disk.requireRoom(0);
            takeIfLarge(length);
            return new ProxyInputStream(content) {
                @Override
                protected void beforeRead(int count) throws IOException {
                    if (disk.isShort()) {
                        throw new IOException(DiskSpace.SYSTEM_MESSAGE);
                    }
                }
            };
        }

        @Override
        public void close() {
            held.forEach(places -> places.giveBack(accountId));
            held.clear();
        }

        private void takeIfLarge(long length) {
            if ((length < 0 || length > LARGE_UPLOAD_BYTES) && !held.contains(largeUploads)) {
                take(largeUploads, "large uploads");
            }
        }

        private void take(Places places, String what) {
            if (!places.take(accountId)) {
                throw places.isHeldBy(accountId)
                        ? new Refusal(
                                Refusal.Kind.THROTTLED,
                                "This account has too many " + what + " under way; try again when one has ended")
                        : new Refusal(Refusal.Kind.BUSY, "The hub has too many " + what + " under way; try again");
            }
            held.add(places);
        }
    }

    public Ticket admit(long accountId) {
        return new Ticket(accountId);
    }
}
