package io.crossdock.connectors;

import io.crossdock.platform.Documents;
import io.crossdock.platform.Problems;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Finds the connector of a connection and calls it with typed settings. */
@ApplicationScoped
public class Connectors {
    @Inject
    Instance<Connector<?>> all;

    public Optional<Connector<?>> find(String type) {
        return all.stream().filter(connector -> connector.type().equals(type)).findFirst();
    }

    public List<String> types() {
        return all.stream().map(Connector::type).sorted().toList();
    }

    public Optional<Target<?>> target(String type) {
        return find(type).filter(Target.class::isInstance).map(connector -> (Target<?>) connector);
    }

    public Optional<Source<?>> source(String type) {
        return find(type).filter(Source.class::isInstance).map(connector -> (Source<?>) connector);
    }

    public void check(Connection connection, Problems problems) {
        check(find(connection.type()).orElseThrow(), connection, problems);
    }

    public String probe(Connection connection) {
        return probe(find(connection.type()).orElseThrow(), connection);
    }

    public void deliver(Connection connection, Delivery delivery) {
        deliver(target(connection.type()).orElseThrow(), connection, delivery);
    }

    public void fetch(Connection connection, Fetch fetch) {
        fetch(source(connection.type()).orElseThrow(), connection, fetch);
    }

    private static <S> void check(Connector<S> connector, Connection connection, Problems problems) {
        Documents.bind(connection.settings(), connector.settingsType(), problems)
                .ifPresent(settings -> connector.check(settings, connection.reach(), problems));
    }

    private static <S> String probe(Connector<S> connector, Connection connection) {
        return connector.probe(Documents.bind(connection.settings(), connector.settingsType()), connection.reach());
    }

    private static <S> void deliver(Target<S> target, Connection connection, Delivery delivery) {
        target.deliver(Documents.bind(connection.settings(), target.settingsType()), connection.reach(), delivery);
    }

    private static <S> void fetch(Source<S> source, Connection connection, Fetch fetch) {
        source.fetch(Documents.bind(connection.settings(), source.settingsType()), connection.reach(), fetch);
    }
}
