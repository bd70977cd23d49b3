package io.crossdock.catalog;

import java.util.List;

/** A definition that belongs to one application. */
public interface OfApplication {
    String application();

    List<String> topicNames();
}
