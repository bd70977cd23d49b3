package io.crossdock.testing;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The definitions of a compound subscription over numbered topics, each with a publication of its name. */
public final class Compounds {
    private Compounds() {}

    public static String topicName(String name, int number) {
        return name + "-" + number;
    }

    public static String definitions(String name, List<String> needs, WebService service, String settings) {
        return """
                applications: {%1$s: {}}
                connections: {%1$s: {type: http, url: "%2$s"}}
                topics: {%3$s}
                publications: {%4$s}
                subscriptions: {%1$s: {application: %1$s, connection: %1$s, topics: {%5$s}, %6$s}}
                """.formatted(
                        name,
                        service.url(),
                        each(name, needs.size(), i -> "{tables: {item: {key: [sku], fields: {sku: text}}}}"),
                        each(name, needs.size(), i -> "{application: " + name + ", topic: " + topicName(name, i) + "}"),
                        each(name, needs.size(), needs::get),
                        settings);
    }

    private static String each(String name, int count, java.util.function.IntFunction<String> value) {
        return IntStream.range(0, count)
                .mapToObj(i -> topicName(name, i) + ": " + value.apply(i))
                .collect(Collectors.joining(", "));
    }
}
