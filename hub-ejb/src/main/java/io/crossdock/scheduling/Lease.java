package io.crossdock.scheduling;

/** The right to work on one subscription or source. The token tells this attempt from every other. */
public record Lease(long definitionId, long token) {
    /** Another attempt has taken over, so this one's result is dropped. */
    public static final class Lost extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Lost() {
            super("Another attempt has taken over");
        }
    }
}
