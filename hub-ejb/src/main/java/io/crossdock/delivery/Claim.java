package io.crossdock.delivery;

import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.SubscriptionSpec;
import io.crossdock.scheduling.Lease;

/** One attempt at a batch. The subscriber and the events are copies from the transaction that claimed them. */
record Claim(
        Lease lease, Catalog catalog, Defined<SubscriptionSpec> subscription, Subscriber subscriber, Batch batch) {}
