package io.crossdock.bench.chaos;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.bench.chaos.Checker.Promise;
import io.crossdock.bench.chaos.Evidence.Call;
import io.crossdock.bench.chaos.Evidence.Child;
import io.crossdock.bench.chaos.Evidence.Entry;
import io.crossdock.bench.chaos.Evidence.Release;
import io.crossdock.bench.chaos.Evidence.Row;
import io.crossdock.bench.chaos.Evidence.Told;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each test spoils the evidence of two faultless publications in one way. */
class CheckerTest {
    private final List<Told> told = new ArrayList<>(List.of(new Told(0, "a"), new Told(1, null)));
    private final List<Release> releases = new ArrayList<>(List.of(new Release(0, "a"), new Release(1, "b")));
    private final List<Child> children =
            new ArrayList<>(List.of(new Child("a", "COMPLETE", 3, 0), new Child("b", "COMPLETE", 3, 0)));
    private final List<Row> rows = new ArrayList<>(Stream.of(0, 1)
            .flatMap(serial -> entries(serial).stream().map(entry -> new Row(entry, serial, false)))
            .toList());
    private final List<Call> calls = new ArrayList<>(List.of(call(0, "k0"), call(1, "k1")));
    private final List<Row> snapshot =
            new ArrayList<>(List.of(new Row(new Entry(0, 4), 9, false), new Row(new Entry(1, 4), 9, false)));

    @Test
    void aRepeatWithItsKeyOrALateOneWithItsPositionIsNoViolation() {
        calls.addAll(List.of(call(1, "k1"), call(0, "k0")));
        assertThat(broken()).isEmpty();
    }

    @Test
    void anAcknowledgedPublicationThatIsGoneIsLost() {
        told.add(new Told(2, null));
        assertThat(broken()).containsOnly(Promise.NOTHING_LOST);
    }

    @Test
    void aSecondChildIsFound() {
        children.add(new Child("b", "COMPLETE", 0, 0));
        assertThat(broken()).containsOnly(Promise.ONE_CHILD);
    }

    @Test
    void aRowThatIsWrittenTwiceIsFound() {
        rows.add(new Row(new Entry(3, 1), 2, false));
        assertThat(broken()).containsOnly(Promise.ONCE, Promise.COUNTS_ADD_UP);
    }

    @Test
    void aRepeatUnderAnotherKeyIsFound() {
        calls.add(call(1, "other"));
        assertThat(broken()).containsOnly(Promise.ONCE);
    }

    @Test
    void aPublicationInTwoTransactionsIsNotWhole() {
        rows.set(1, new Row(new Entry(1, 0), 7, false));
        assertThat(broken()).containsOnly(Promise.WHOLE);
    }

    @Test
    void anOlderVersionOverANewerIsOutOfOrder() {
        Collections.swap(rows, 2, 5);
        assertThat(broken()).contains(Promise.IN_ORDER);
    }

    @Test
    void aFirstDeliveryThatComesLateIsLostToASubscriberThatDropsRepeats() {
        Collections.reverse(calls);
        assertThat(broken()).containsOnly(Promise.NOTHING_LOST);
    }

    @Test
    void anOpenChildIsStuckAndACompleteOneHasNoFailures() {
        children.set(0, new Child("a", "PROCESSING", 3, 0));
        children.set(1, new Child("b", "COMPLETE", 3, 1));
        assertThat(broken()).containsOnly(Promise.NOTHING_STUCK, Promise.COUNTS_ADD_UP);
    }

    @Test
    void anEmptiedTableIsFound() {
        snapshot.addAll(List.of(new Row(new Entry(0, 4), 10, true), new Row(new Entry(1, 4), 10, true)));
        assertThat(broken()).containsOnly(Promise.NEVER_EMPTIED);
    }

    private List<Promise> broken() {
        Evidence.Feed feed = new Evidence.Feed("feed", true, told, releases, children, children, rows, calls);
        return Checker.violations(
                        new Evidence(List.of(feed), new Evidence.Snapshots(2, 4, snapshot), List.of(), List.of()))
                .stream()
                .map(Checker.Violation::promise)
                .toList();
    }

    private static Call call(int serial, String key) {
        return new Call(serial + 1, "e" + serial, key, 200, entries(serial));
    }

    private static List<Entry> entries(int serial) {
        return List.of(
                new Entry(2 * serial, serial), new Entry(2 * serial + 1, serial), new Entry(Evidence.HOT, serial));
    }
}
