package io.crossdock.connectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Problems;
import io.crossdock.records.DataSet;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import io.crossdock.records.csv.CsvFormat;
import io.crossdock.records.formats.Formats;
import io.crossdock.records.json.JsonFormat;
import io.crossdock.records.json.JsonLinesFormat;
import io.crossdock.records.xlsx.XlsxFormat;
import io.crossdock.records.xml.XmlFormat;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tables, rows and deliveries for the connectors' tests. */
public final class Fixtures {
    /** Stands for an absent field in {@link #row}. */
    public static final String ABSENT = "<absent>";

    public static final Reach MAIN = new Reach("main", true, List.of());
    public static final Formats FORMATS = new Formats(
            List.of(new CsvFormat(), new JsonFormat(), new JsonLinesFormat(), new XmlFormat(), new XlsxFormat()));
    public static final Table ITEM = new Table(
            "item",
            List.of(
                    new Field(1, "sku", FieldType.TEXT, false),
                    new Field(2, "title", FieldType.TEXT, true),
                    new Field(3, "price", FieldType.DECIMAL, true)),
            List.of(0),
            null);
    public static final Table VARIANT = new Table(
            "variant",
            List.of(
                    new Field(4, "sku", FieldType.TEXT, false),
                    new Field(5, "size", FieldType.TEXT, false),
                    new Field(6, "stock", FieldType.INTEGER, true)),
            List.of(0, 1),
            new Table.Parent("item", List.of(0)));
    public static final Schema SCHEMA = new Schema(1, Schema.Type.DELTA, List.of(ITEM));

    private Fixtures() {}

    public static Reach tenant(String... allowedHosts) {
        return new Reach("acme", false, List.of(allowedHosts));
    }

    public static Row row(String... values) {
        BitSet absent = new BitSet();
        IntStream.range(0, values.length).filter(i -> ABSENT.equals(values[i])).forEach(absent::set);
        return new Row(Stream.of(values).map(v -> ABSENT.equals(v) ? null : v).toArray(String[]::new), absent, 1);
    }

    public static Stream<Row> numbered(int count) {
        return IntStream.range(0, count).mapToObj(i -> row("K" + i, "Item " + i, i + ".50"));
    }

    /** A plan for the item table from its other keys, in JSON with single quotes. */
    public static Plan plan(String keys) {
        return Documents.bind(json("{'table': 'item'" + (keys.isEmpty() ? "" : ", " + keys) + "}"), Plan.class);
    }

    public static Plan into(String name) {
        return Documents.bind(
                Json.MAPPER.createObjectNode().put("table", "item").put("into", name), Plan.class);
    }

    /** A table under its own names. */
    public static Shape shape(Table table, Shape... children) {
        return new Shape(table.name(), table, table, List.of(children));
    }

    /** Items with their variants, which do not repeat the item's key. */
    public static Shape itemsWithVariants() {
        Table nested = new Table("variant", VARIANT.fields().subList(1, 3), List.of(0), null);
        return shape(ITEM, new Shape("variants", VARIANT, nested, List.of()));
    }

    public static Layout layout(Plan plan, Shape shape, Handover handover) {
        return new Layout(plan, "products", Schema.Type.DELTA, handover, shape);
    }

    public static Layout layout(Plan plan) {
        return layout(plan, shape(ITEM), Handover.CHANGES);
    }

    /** Creates these rows. */
    public static TestLoad load(Plan plan, Table table, Iterable<Row> rows) {
        return new TestLoad(
                layout(plan, shape(table), table.hasKey() ? Handover.CHANGES : Handover.APPEND),
                Iterables.transform(rows, row -> TestChange.of(Change.Kind.CREATE, row)),
                List.of());
    }

    public static DataSet data(List<Row> items) {
        return new DataSet() {
            @Override
            public Schema schema() {
                return SCHEMA;
            }

            @Override
            public Iterable<Row> rows(Table table) {
                return items;
            }
        };
    }

    /** Reads JSON that is written with single quotes. */
    public static JsonNode json(String text) {
        return Documents.parse(text.replace('\'', '"').getBytes(UTF_8));
    }

    /** A source from its keys besides the connection, in JSON with single quotes. */
    public static SourceSpec spec(String keys) {
        return Documents.bind(
                json("{'connection': 'supplier'" + (keys.isEmpty() ? "" : ", " + keys) + "}"), SourceSpec.class);
    }

    /** Each problem as "place: message". */
    public static List<String> problems(Consumer<Problems> check) {
        Problems problems = new Problems();
        check.accept(problems);
        return problems.all().stream()
                .map(problem -> problem.path() + ": " + problem.message())
                .toList();
    }
}
