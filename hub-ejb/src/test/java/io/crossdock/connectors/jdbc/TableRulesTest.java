package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.Fixtures.ITEM;
import static io.crossdock.connectors.Fixtures.layout;
import static io.crossdock.connectors.Fixtures.plan;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.shape;
import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.connectors.Handover;
import io.crossdock.connectors.Shape;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'into': ''                                                  | CHANGES | into
            'into': 'a.b.c'                                             | CHANGES | into
            'into': 'shop.'                                             | CHANGES | into
            'into': 'crossdock_positions'                               | CHANGES | into
            'request': {}                                               | CHANGES | request
            'mode': 'append', 'removedItem': 'delete'                   | APPEND  | removedItem
            'mode': 'append', 'counterpart': 'id'                       | APPEND  | counterpart
            'mode': 'replace', 'newItem': 'skip'                        | STATE   | newItem
            'mode': 'replace', 'removedItem': {'disable': {'price': 0}} | STATE   | removedItem
            """)
    void aPlanThatADatabaseCannotFollowIsRefused(String keys, Handover handover, String place) {
        assertThat(problems(found -> TableRules.check(layout(plan(keys), shape(ITEM), handover), found)))
                .singleElement()
                .asString()
                .startsWith(place + ": ");
    }

    @Test
    void anUpsertThatLosesTheKeyPointsToExistingItem() {
        Shape lost = new Shape("item", ITEM, DatabaseContract.KEYLESS, List.of());

        assertThat(problems(found -> TableRules.check(layout(plan(""), lost, Handover.CHANGES), found)))
                .singleElement()
                .asString()
                .startsWith("existingItem: ");
        assertThat(problems(found -> TableRules.check(layout(plan("'mode': 'append'"), lost, Handover.APPEND), found)))
                .isEmpty();
    }
}
