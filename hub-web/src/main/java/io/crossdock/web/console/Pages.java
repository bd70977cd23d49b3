package io.crossdock.web.console;

/** A feature's part of the console. Every CDI bean of this type is found, and asked once for its routes. */
public interface Pages {
    void addTo(Routes routes);
}
