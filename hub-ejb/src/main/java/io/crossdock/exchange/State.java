package io.crossdock.exchange;

/** How far a sending has got. */
public enum State {
    WAITING,
    COLLECTED,
    DISCARDED
}
