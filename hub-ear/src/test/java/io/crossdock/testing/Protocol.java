package io.crossdock.testing;

/** What the broker speaks. */
public enum Protocol {
    CORE,
    AMQP,
    STOMP;

    public Messenger connect(Api api) {
        return switch (this) {
            case CORE -> Jms.core(api);
            case AMQP -> Jms.amqp(api);
            case STOMP -> new Stomp(api);
        };
    }
}
