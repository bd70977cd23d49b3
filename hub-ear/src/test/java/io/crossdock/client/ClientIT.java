package io.crossdock.client;

import io.crossdock.testing.HubIT;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a topic, a publication and a pull subscription, all called {@link #name}. */
abstract class ClientIT extends HubIT {
    @TempDir
    Path folder;

    @BeforeEach
    void define() {
        apply("""
                applications: {$name: {}}
                topics:
                  $name: {tables: {item: {key: [sku], fields: {sku: text, title: text, stock: integer}}}}
                publications:
                  $name: {application: $name, topic: $name}
                subscriptions:
                  $name: {application: $name, topic: $name, when: pull}
                """);
    }

    static String csv(String... rows) {
        return "sku,title,stock\n" + String.join("\n", rows) + "\n";
    }
}
