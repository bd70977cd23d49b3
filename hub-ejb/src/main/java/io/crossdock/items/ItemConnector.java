package io.crossdock.items;

import io.crossdock.accounts.Accounts;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.PlanKeys;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.Source;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.connectors.Target;
import io.crossdock.platform.Problems;
import io.crossdock.records.Schema;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An item table as a subscription's target and as a publication's source. */
@ApplicationScoped
class ItemConnector implements Target<ItemConnector.Settings>, Source<ItemConnector.Settings> {
    static final String TYPE = "items";

    /** @param partition by default a source reads all, and a target puts new items into the first */
    record Settings(String table, @Nullable String partition) {}

    @Inject
    Accounts accounts;

    @Inject
    Sides sides;

    @Inject
    ItemDeliveries deliveries;

    @Inject
    ItemFeed feed;

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public Class<Settings> settingsType() {
        return Settings.class;
    }

    @Override
    public Set<String> secretSettings() {
        return Set.of();
    }

    /** {@link ItemConnections} does, once the tables of the same document are stored. */
    @Override
    public void check(Settings settings, Reach reach, Problems problems) {}

    @Override
    public String probe(Settings settings, Reach reach) {
        Side side = side(settings, reach);
        Optional.ofNullable(settings.partition()).ifPresent(side.table()::partition);
        return "The item table " + side.name() + " is there.";
    }

    @Override
    public void check(Layout layout, Problems problems) {
        PlanKeys.refuse(layout.plan(), problems, "an item table", PlanKeys.values());
        PlanKeys.checkRemembered(layout, problems);
        if (layout.plan().into() != null) {
            problems.at("into").add("does not apply: the connection names the item table");
        }
        if (layout.plan().mode() != Plan.Mode.UPSERT) {
            problems.at("mode").add("an item table only takes upserts");
        }
    }

    @Override
    public void check(SourceSpec spec, Schema schema, Problems problems) {
        spec.checkKeys(List.of(), schema, problems);
    }

    @Override
    public void deliver(Settings settings, Reach reach, Delivery delivery) {
        Side side = side(settings, reach);
        deliveries.deliver(
                side,
                settings.partition() == null
                        ? null
                        : side.table().partition(settings.partition()).id(),
                delivery);
    }

    @Override
    public void fetch(Settings settings, Reach reach, Fetch fetch) {
        feed.publish(side(settings, reach), settings.partition(), fetch);
    }

    private Side side(Settings settings, Reach reach) {
        Side side = sides.find(accounts.idOf(reach.account()).orElseThrow(), reach.account(), settings.table())
                .orElseThrow(() -> new ConnectorFailure("There is no item table '" + settings.table() + "'"));
        if (settings.partition() != null
                && side.table().partitions().stream().noneMatch(one -> one.key().equals(settings.partition()))) {
            throw new ConnectorFailure("The item table has no partition '" + settings.partition() + "'");
        }
        return side;
    }
}
