package io.crossdock.connectors;

import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.load;
import static io.crossdock.connectors.Fixtures.numbered;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.records.Row;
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

    protected Delivered deliver(Delivery delivery) {
        return target().deliver(settings(), MAIN, delivery);
    }

    @Test
    void theDefaultPlanIsValid() {
        assertThat(problems(found -> target().check(settings(), MAIN, found))).isEmpty();
        assertThat(problems(found -> target().check(plan, ITEM, found))).isEmpty();
    }

    @Test
    void valuesArriveExactly() throws Exception {
        List<List<String>> records = List.of(
                List.of("0200000000011", "Crème 5 € 🍮", "9007199254740993.10"),
                List.of("K'2", "a\tb\r\n\"c\", \\N \\.\n\\.\n; drop table item --", "-0.5"),
                Arrays.asList("K3", null, null),
                List.of("K4", "=1+1", "0"));
        Row[] rows = records.stream()
                .map(values -> row(values.toArray(String[]::new)))
                .toArray(Row[]::new);

        assertThat(deliver(subscriber.delivery(1, plan, rows))).isEqualTo(new Delivered(4, 0));
        assertThat(received()).containsExactlyInAnyOrderElementsOf(records);
    }

    @Test
    void everyRecordOfALargeDeliveryArrivesAndIsCounted() throws Exception {
        Delivered counts = deliver(
                subscriber.delivery(1, load(plan, ITEM, () -> numbered(5_001).iterator())));

        assertThat(counts).isEqualTo(new Delivered(5_001, 0));
        assertThat(received()).hasSize(5_001).doesNotHaveDuplicates();
    }

    @Test
    void aRepeatedAttemptAddsNothingAndGivesTheSameCounts() throws Exception {
        Delivery delivery = subscriber.delivery(1, plan, row("K1", "Mug", "1"), row("K2", "Cup", "2"));

        assertThat(List.of(deliver(delivery), deliver(delivery))).containsOnly(new Delivered(2, 0));
        assertThat(received()).hasSize(2);
    }

    @Test
    void aLaterDeliveryLeavesTheRecordsOfAnEarlierOne() throws Exception {
        deliver(subscriber.delivery(1, plan, row("K1", "Mug", "1")));
        deliver(subscriber.delivery(2, plan, row("K2", "Cup", "2")));

        assertThat(received()).containsExactly(List.of("K1", "Mug", "1"), List.of("K2", "Cup", "2"));
    }

    @Test
    void anEmptyLoadAndASignalDeliverNoRecords() throws Exception {
        assertThat(deliver(subscriber.delivery(1, plan))).isEqualTo(Delivered.NOTHING);
        assertThat(deliver(subscriber.signal(2, plan))).isEqualTo(Delivered.NOTHING);
        assertThat(received()).isEmpty();
    }

    @Test
    void anAttemptThatLostItsLeaseWritesNothing() throws Exception {
        subscriber.lease = () -> {
            throw new IllegalStateException("taken over");
        };

        assertThatThrownBy(() -> deliver(subscriber.delivery(1, plan, row("K1", "Mug", "1"))))
                .hasMessage("taken over");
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

        assertThatThrownBy(() -> target().deliver(broken, MAIN, subscriber.delivery(1, plan, row("K1", "Mug", "1"))))
                .isInstanceOf(ConnectorFailure.class)
                .hasMessageNotContaining("Exception");
    }
}
