package io.crossdock.running;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The least that a hub needs to take a publication. Each thing is called {@code $name}. */
final class Definitions {
    static final String STOCK = """
            applications: {$name: {}}
            topics:
              $name: {tables: {item: {key: [sku], fields: {sku: text, stock: integer}}}}
            publications:
              $name: {application: $name, topic: $name}
            """;

    static final String ONE_ROW = "sku,stock\nK1,5\n";

    private Definitions() {}

    /** They are called {@code $name-0} and so on. */
    static String webSubscriptions(int count, String url) {
        return IntStream.range(0, count)
                .mapToObj(number -> "  $name-" + number + ": {application: $name, topic: $name, connection: $name}\n")
                .collect(Collectors.joining(
                        "", "connections: {$name: {type: http, url: \"" + url + "\"}}\nsubscriptions:\n", ""));
    }
}
