package io.crossdock.plans;

import java.util.List;

/** What a plan says of one record, before the ledger is asked. */
public sealed interface Verdict {
    /** @param identity the values of the target's key; empty if it has none */
    record Selected(RecordTree mapped, long fingerprint, List<String> identity) implements Verdict {}

    /** It fails the condition, or is marked as deleted. */
    record LeftOut(String reason) implements Verdict {}

    /** It goes once the record with this key has a counterpart. */
    record Waiting(String reason, List<String> key) implements Verdict {}

    record Failed(String reason) implements Verdict {}
}
