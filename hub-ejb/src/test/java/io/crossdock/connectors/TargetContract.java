package io.crossdock.connectors;

import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.layout;
import static io.crossdock.connectors.Fixtures.load;
import static io.crossdock.connectors.Fixtures.numbered;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.row;
import static io.crossdock.connectors.Fixtures.shape;
import static io.crossdock.connectors.TestChange.insert;
import static io.crossdock.connectors.TestChange.update;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What every target does. */
public abstract class TargetContract<S> {
    protected final Subscriber subscriber = new Subscriber();

    protected abstract Target<S> target();

    protected abstract S settings();

    /** Settings that are well formed, of a target that takes nothing. */
    protected abstract S brokenSettings() throws Exception;

    /** The item records that the target's reader sees, once it has dropped the repeats that it can recognise. */
    protected abstract List<List<String>> received() throws Exception;

    protected final Plan plan = Fixtures.into(null);

    protected void deliver(Delivery delivery) {
        target().deliver(settings(), MAIN, delivery);
    }

    /** Returns the load, with its receipts. */
    protected TestLoad deliver(long sequence, TestLoad load) {
        deliver(subscriber.delivery(sequence, load));
        return load;
    }

    private Layout defaultLayout() {
        return layout(plan, shape(ITEM), target().handover(plan, Schema.Type.DELTA));
    }

    @Test
    void theDefaultPlanIsValid() {
        assertThat(problems(found -> target().check(settings(), MAIN, found))).isEmpty();
        assertThat(problems(found -> target().check(defaultLayout(), found))).isEmpty();
    }

    @Test
    void aProbeDeliversNothingAndTellsASoundTargetFromABrokenOne() throws Exception {
        assertThat(target().probe(settings(), MAIN)).isNotBlank();
        assertThat(received()).isEmpty();

        S broken = brokenSettings();
        assertThatThrownBy(() -> target().probe(broken, MAIN)).isInstanceOf(ConnectorFailure.class);
    }

    @Test
    void valuesArriveExactly() throws Exception {
        List<List<String>> records = List.of(
                List.of("0200000000011", "Crème 5 € 🍮", "9007199254740993.10"),
                List.of("K'2", "a\tb\r\n\"c\", \\N \\.\n\\.\n; drop table item --", "-0.5"),
                Arrays.asList("K3", null, null),
                List.of("K4", "=1+1", "0"));
        List<Row> rows = records.stream()
                .map(values -> row(values.toArray(String[]::new)))
                .toList();

        assertThat(deliver(1, load(plan, ITEM, rows)).receipts()).hasSize(4).containsOnly(Receipt.INSERTED);
        assertThat(received()).containsExactlyInAnyOrderElementsOf(records);
    }

    @Test
    void everyRecordOfALargeDeliveryArrivesAndIsSettledOnce() throws Exception {
        TestLoad load = deliver(1, load(plan, ITEM, () -> numbered(5_001).iterator()));

        assertThat(load.results()).hasSize(5_001).doesNotHaveDuplicates().allMatch(one -> one.endsWith(" INSERTED"));
        assertThat(received()).hasSize(5_001).doesNotHaveDuplicates();
    }

    @Test
    void aRepeatedAttemptAddsNothingAndSettlesAsTheFirstDid() throws Exception {
        TestLoad first = deliver(1, TestLoad.of(plan, insert("K1", "Mug", "1"), insert("K2", "Cup", "2")));

        assertThat(deliver(1, first.again()).results())
                .isEqualTo(first.results())
                .containsExactly("K1 INSERTED", "K2 INSERTED");
        assertThat(received()).hasSize(2);
    }

    @Test
    void aLaterDeliveryLeavesTheRecordsOfAnEarlierOne() throws Exception {
        deliver(subscriber.delivery(1, plan, row("K1", "Mug", "1")));
        deliver(subscriber.delivery(2, plan, row("K2", "Cup", "2")));

        assertThat(received()).containsExactly(List.of("K1", "Mug", "1"), List.of("K2", "Cup", "2"));
    }

    @Test
    void anUpdateIsSettledAsOneAndItsValuesArrive() throws Exception {
        deliver(1, TestLoad.of(plan, insert("K1", "Mug", "1")));

        assertThat(deliver(2, TestLoad.of(plan, update("K1", "Mug", "2"))).results())
                .containsExactly("K1 UPDATED");
        assertThat(received()).last().isEqualTo(List.of("K1", "Mug", "2"));
    }

    @Test
    void anEmptyLoadAndASignalDeliverNoRecords() throws Exception {
        assertThat(deliver(1, TestLoad.of(plan)).receipts()).isEmpty();
        deliver(subscriber.signal(2, plan));

        assertThat(received()).isEmpty();
    }

    @Test
    void anAttemptThatLostItsLeaseWritesNothing() throws Exception {
        subscriber.lease = () -> {
            throw new IllegalStateException("taken over");
        };

        TestLoad load = TestLoad.of(plan, insert("K1", "Mug", "1"));

        assertThatThrownBy(() -> deliver(1, load)).hasMessage("taken over");
        assertThat(load.receipts()).isEmpty();
        assertThat(received()).isEmpty();
    }

    @Test
    void aRetryCompletesADeliveryWhoseDataBrokeOff() throws Exception {
        Iterable<Row> breaking = () -> numbered(3_000)
                .map(row -> row.value(0).equals("K2900") ? row(String.valueOf(Integer.parseInt("damaged"))) : row)
                .iterator();

        assertThatThrownBy(() -> deliver(subscriber.delivery(1, load(plan, ITEM, breaking))))
                .hasMessageContaining("damaged");
        deliver(subscriber.delivery(1, load(plan, ITEM, () -> numbered(3_000).iterator())));
        assertThat(received()).hasSize(3_000).doesNotHaveDuplicates();
    }

    @Test
    void aTargetThatCannotBeReachedFailsTheAttemptInWordsForTheOperator() throws Exception {
        S broken = brokenSettings();
        TestLoad load = TestLoad.of(plan, insert("K1", "Mug", "1"));

        assertThatThrownBy(() -> target().deliver(broken, MAIN, subscriber.delivery(1, load)))
                .isInstanceOf(ConnectorFailure.class)
                .hasMessageNotContaining("Exception");
        assertThat(load.receipts()).isEmpty();
    }
}
