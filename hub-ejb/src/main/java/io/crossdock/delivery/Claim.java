package io.crossdock.delivery;

import io.crossdock.scheduling.Lease;

/** One attempt at a batch. The events are copies from the transaction that claimed them. */
record Claim(Lease lease, Subscriber subscriber, Batch batch) {}
