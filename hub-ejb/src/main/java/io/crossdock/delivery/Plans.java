package io.crossdock.delivery;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.catalog.Transfers;
import io.crossdock.connectors.Plan;
import io.crossdock.delivery.ledger.Ledgers;
import io.crossdock.delivery.transfer.Books;
import io.crossdock.plans.Transfer;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A subscription's plans together with their ledgers. */
@ApplicationScoped
public class Plans {
    @Inject
    Transfers transfers;

    @Inject
    Ledgers ledgers;

    public Books books(Catalog catalog, Defined<SubscriptionSpec> subscription) {
        return Books.open(
                ledgers,
                catalog.accountId(),
                subscription.id(),
                counterparts -> transfers.of(catalog, subscription, counterparts));
    }

    /** With plans that are not saved. */
    Books books(Catalog catalog, Defined<SubscriptionSpec> subscription, List<Plan> plans) {
        return Books.open(
                ledgers,
                catalog.accountId(),
                subscription.id(),
                counterparts -> transfers.of(catalog, subscription.spec(), plans, counterparts));
    }

    /** Changes whenever a delivery that is under way would be planned differently. */
    static String recipe(Catalog catalog, SubscriptionSpec spec) {
        List<Object> topics = spec.topicNames().stream()
                .map(catalog::topic)
                .<Object>map(
                        topic -> List.of(topic.schema().version(), topic.spec().precedence()))
                .toList();
        return Texts.digest(Json.write(List.of(Transfers.recipeOf(catalog, spec), topics, spec.scope())));
    }

    static Transfer named(Books books, @Nullable String name) {
        List<Transfer> matches = books.transfers().stream()
                .filter(transfer -> name == null || transfer.name().equals(name))
                .toList();
        if (matches.size() != 1) {
            throw Refusal.invalid("Say which plan is meant: "
                    + books.transfers().stream().map(Transfer::name).collect(Collectors.joining(", ")));
        }
        return matches.get(0);
    }
}
