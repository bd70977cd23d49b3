package io.crossdock.running;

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
}
