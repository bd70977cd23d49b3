package io.crossdock.monitoring;

/** @param name a mail address, or the name of a connection */
public record Recipient(Channel channel, String name) {
    public enum Channel {
        EMAIL,
        WEBHOOK
    }
}
