package io.crossdock.monitoring;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.crossdock.catalog.Catalog;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The monitors of one catalog, resolved once and kept as long as it is. */
final class Monitors {
    private static final LoadingCache<Catalog, Monitors> OF_CATALOG =
            CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(Monitors::new));

    private final List<Monitor> all;
    private final List<Monitor> onStatus;

    private Monitors(Catalog catalog) {
        all = catalog.all(MonitorSpec.class).stream()
                .map(defined -> new Monitor(defined, catalog))
                .toList();
        onStatus = all.stream()
                .filter(monitor -> !monitor.spec().status().isEmpty())
                .toList();
    }

    static Monitors of(Catalog catalog) {
        return OF_CATALOG.getUnchecked(catalog);
    }

    List<Monitor> all() {
        return all;
    }

    List<Monitor> onStatus() {
        return onStatus;
    }

    Optional<Monitor> named(String rule) {
        return all.stream().filter(monitor -> monitor.name().equals(rule)).findFirst();
    }

    List<Recipient> recipients(String rule, Subject subject) {
        Stream<Monitor> concerned = rule.startsWith(BuiltIn.PREFIX)
                ? all.stream().filter(monitor -> monitor.spec().triggers() == 0 && monitor.covers(subject))
                : named(rule).stream();
        return concerned
                .flatMap(monitor -> monitor.spec().recipients().stream())
                .distinct()
                .toList();
    }

    boolean tells(Recipient recipient) {
        return all.stream().anyMatch(monitor -> monitor.spec().recipients().contains(recipient));
    }
}
