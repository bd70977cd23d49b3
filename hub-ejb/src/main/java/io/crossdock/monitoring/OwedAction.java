package io.crossdock.monitoring;

/** @param attempt tells this attempt from every other */
record OwedAction(long id, long accountId, long alertId, Recipient recipient, int attempt) {
    /** All mail goes through one server, and each webhook to its own. */
    boolean sharesServerWith(OwedAction other) {
        return recipient.channel() == Recipient.Channel.EMAIL
                ? other.recipient.channel() == Recipient.Channel.EMAIL
                : accountId == other.accountId && recipient.equals(other.recipient);
    }
}
