package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.Fixtures.SCHEMA;
import static io.crossdock.connectors.Fixtures.json;
import static io.crossdock.connectors.Fixtures.problems;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.platform.Json;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WholeQueryTest extends QueryContract {
    WholeQueryTest() {
        super(query("select * from item order by id;", null));
    }

    @Test
    void attributesAreBoundAsValuesOfTheTypeThatTheirPlaceCallsFor() {
        database.run(
                "insert into item (sku, title, price) values ('K1', '7', 5), ('K2', 'x'' or true --', 9), ('K3', '7', 1)");
        fetch.spec = query(
                "select * from item where title in (:batch, :text) and price > :least and sku <> :text order by id",
                null);
        fetch.attributes = Json.read("{\"batch\": 7, \"text\": \"x' or true --\", \"least\": \"1.5\"}", JsonNode.class);

        run();

        assertThat(fetch.keys()).isEqualTo("[[K1, K2]]");
    }

    @Test
    void colonsAndQuestionMarksOfSqlItselfAreNotParameters() {
        fetch.spec = query("""
                select ':a; ?' || E'\\':b' || $x$:c$x$ as sku, /* :d; */ ('{"k": 1}'::jsonb ? 'k')::text as title,
                       (array[4, 5])[1:n] as ":e", :price::numeric as price from (select 1 as n) one -- :f""", null);
        fetch.attributes = json("{'price': 1.50}");

        run();

        assertThat(fetch.publications).hasToString("[[[:a; ?':b:c, true, 1.50]]]");
    }

    @Test
    void aMissingAttributeIsNamed() {
        fetch.spec = query("select * from item where title = :batch", null);

        assertThatThrownBy(this::run).hasMessageContaining(":batch is not among the attributes");
    }

    @Test
    void aQueryCannotWrite() {
        fetch.spec = query("select nextval('item_id_seq') as sku", null);

        assertThatThrownBy(this::run).hasMessageContaining("read-only transaction");
        assertThat(problems(found ->
                        source().check(query("select 1) x; commit; delete from item; (select 1", null), SCHEMA, found)))
                .containsExactly("query: must be one statement");
    }

    @Test
    void eachTypeOfColumnIsReadAsItsField() {
        List<Field> fields = Stream.of(FieldType.values())
                .map(type -> new Field(type.name().hashCode(), type.toString(), type, false))
                .toList();
        fetch.schema = new Schema(1, Schema.Type.FULL, List.of(new Table("typed", fields, List.of(), null)));
        fetch.spec = query("""
                select true as "text", 1e20::float8 as "integer", 2.400 as "decimal", false as "boolean", date '2027-01-02' as "date",
                       timestamptz '2027-01-02 03:04:05.5+02' as "timestamp", jsonb '{"a": [1.0]}' as "json"
                """, null);

        run();

        assertThat(fetch.publications)
                .hasToString(
                        "[[[true, 100000000000000000000, 2.400, false, 2027-01-02, 2027-01-02T01:04:05.500Z, {\"a\":[1.0]}]]]");
    }

    @Test
    void aQueryWithoutRowsPublishesAnEmptyDataSet() {
        run();

        assertThat(fetch.keys()).isEqualTo("[[]]");
    }
}
