package io.crossdock.connectors;

import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.SCHEMA;
import static io.crossdock.connectors.Fixtures.numbered;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.row;
import static io.crossdock.connectors.Fixtures.spec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.records.Row;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What every source does. */
public abstract class SourceContract<S> {
    protected final TestFetch fetch;

    protected SourceContract(SourceSpec spec) {
        fetch = new TestFetch(spec);
    }

    protected abstract Source<S> source();

    protected abstract S settings();

    /** Settings that are well formed, of a source that gives nothing. */
    protected abstract S brokenSettings() throws Exception;

    /** Puts item records where the source finds them. */
    protected abstract void offer(List<Row> rows) throws Exception;

    /** Makes the other side fail once some of 5,000 offered records have been read. Returns how to mend it. */
    protected abstract AutoCloseable breakMidway() throws Exception;

    /** How many of the keys query, files and path the source takes. */
    protected int ownKeys() {
        return 1;
    }

    protected void run() {
        source().fetch(settings(), MAIN, fetch);
    }

    @Test
    void soundSettingsAndASoundSourceAreValid() {
        assertThat(problems(found -> source().check(settings(), MAIN, found))).isEmpty();
        assertThat(problems(found -> source().check(fetch.spec, SCHEMA, found))).isEmpty();
    }

    @Test
    void anUnknownTableAndTheKeysOfOtherSourcesAreRefused() {
        SourceSpec mixed = spec("'table': 'offer', 'query': 'select 1', 'files': '*.csv', 'path': '/items'");

        assertThat(problems(found -> source().check(mixed, SCHEMA, found)))
                .hasSize(4 - ownKeys())
                .contains("table: the topic has no table 'offer'");
    }

    @Test
    void valuesArriveExactly() throws Exception {
        offer(List.of(
                row("0200000000011", "Crème \"5 €\",\n🍮", "9007199254740993.10"), row("K2", null, "0.000000001")));

        run();

        assertThat(fetch.publications)
                .containsExactly(
                        List.of("[0200000000011, Crème \"5 €\",\n🍮, 9007199254740993.10]", "[K2, null, 0.000000001]"));
    }

    @Test
    void aSourceThatFailsMidwayPublishesNothingAndTheNextRunPublishesAll() throws Exception {
        offer(numbered(5_000).toList());

        try (AutoCloseable broken = breakMidway()) {
            assertThatThrownBy(this::run).isInstanceOf(ConnectorFailure.class);
        }
        assertThat(fetch.publications).isEmpty();

        run();
        assertThat(fetch.publications)
                .containsExactly(numbered(5_000).map(Row::toString).toList());
    }

    @Test
    void aSourceThatCannotBeReachedFailsInWordsForTheOperator() throws Exception {
        S broken = brokenSettings();

        assertThatThrownBy(() -> source().fetch(broken, MAIN, fetch))
                .isInstanceOf(ConnectorFailure.class)
                .hasMessageNotContaining("Exception");
        assertThat(fetch.publications).isEmpty();
        assertThat(fetch.position()).isNull();
    }
}
