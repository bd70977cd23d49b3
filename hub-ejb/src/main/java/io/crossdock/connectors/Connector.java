package io.crossdock.connectors;

import io.crossdock.platform.Problems;
import java.util.Set;

/**
 * A type of connection, found through CDI by its {@link #type}.
 *
 * @param <S> the record that a connection's definition binds to, less its {@code type}
 */
public interface Connector<S> {
    String type();

    Class<S> settingsType();

    /** Keys of the settings that hold secrets: a text, or a map of texts. The catalog stores them encrypted. */
    Set<String> secretSettings();

    /** Checks settings when they are saved, without connecting. */
    void check(S settings, Reach reach, Problems problems);

    /** Connects without sending or taking any data, and says what it found. A {@link ConnectorFailure} says why not. */
    String probe(S settings, Reach reach);
}
