package io.crossdock.exchange;

public enum Decision {
    ACCEPTED,
    DECLINED
}
