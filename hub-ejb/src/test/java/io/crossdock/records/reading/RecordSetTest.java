package io.crossdock.records.reading;

import static io.crossdock.records.Samples.FORMATS;
import static io.crossdock.records.Samples.csv;
import static io.crossdock.records.Samples.delta;
import static io.crossdock.records.Samples.full;
import static io.crossdock.records.Samples.read;
import static io.crossdock.records.Samples.sets;
import static io.crossdock.records.Samples.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.records.BadData;
import io.crossdock.records.Collected;
import io.crossdock.records.Input;
import io.crossdock.records.Schema;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordSetTest {
    @Test
    void aSnapshotNeedsEveryColumnThatIsNotOptionalAndADeltaOnlyItsKey() {
        String fields = "*sku, price:decimal, note?";
        assertThatThrownBy(() -> csv(full(fields), "sku,note / K1,x"))
                .isInstanceOf(BadData.class)
                .hasMessageContaining("lacks the column 'price'");
        assertThat(csv(full(fields), "sku,price / K1,1").all()).containsExactly("[K1, 1, <absent>]");
        assertThat(csv(delta(fields), "sku,note / K1,").all()).containsExactly("[K1, <absent>, null]");
        assertThatThrownBy(() -> csv(delta(fields), "price,note / 1,x")).hasMessageContaining("lacks the column 'sku'");
        assertThatThrownBy(() -> csv(delta("a, b"), "<html>Sign in</html>")).hasMessageContaining("No header");
    }

    @Test
    void aNameThatTwoColumnsHaveIsRefusedUnlessOneIsExact() {
        assertThatThrownBy(() -> csv(delta("sku"), "sku,sku / 1,2")).hasMessageContaining("columns 1 and 2");
        assertThat(csv(delta("sku"), "SKU,sku / 1,2").all()).containsExactly("[2]");
    }

    @Test
    void oneFileFeedsTwoTablesAndAFilteredRowIsNotChecked() {
        Schema schema = new Schema(
                1,
                Schema.Type.FULL,
                List.of(table("item", "*sku", null), table("variant", "*sku, price:decimal", null)));
        Collected found = csv(
                schema,
                "sku,kind,price / P,main,see variants / P-1,variant,9.90 / ,remark,\"2,400\"",
                "filter: \"kind == 'main'\"",
                "table: variant, filter: \"kind == 'variant'\"");
        assertThat(found.all()).containsExactly("[P]");
        assertThat(found.of("variant")).containsExactly("[P-1, 9.90]");
        assertThat(found.filtered).isOne();
        assertThat(found.ignored).isEmpty();
    }

    @Test
    void aFilterWaitsForAnAmbiguousValueAndCannotJudgeABadOne() {
        Collected found = csv(delta("*sku, kg:decimal"), "sku;kg / A;2,400 / B;x / C;100,5", "filter: kg > 100");
        assertThat(found.of("item")).containsExactly("[C, 100.5]");
        assertThat(found.filtered).isOne();
        assertThat(found.faults()).containsExactly("Line 3, field 'kg': 'x' is not a decimal number");
    }

    @Test
    void aFiltersColumnMustBeThere() {
        assertThatThrownBy(() -> csv(delta("*sku, on:boolean"), "sku / A", "filter: 'on'"))
                .hasMessageContaining("lacks the column 'on'");
    }

    @Test
    void aMapRenamesAndComputes() {
        Collected found = csv(
                full("*sku, kg:decimal, price:decimal, source"),
                "Art. no;Weight;price / 1;0,5 kg;2,5",
                "map: {sku: \"record['Art. no']\", kg: \"Weight.replace(' kg', '')\", price: price * 2, source: \"'erp'\"}");
        assertThat(found.all()).containsExactly("[1, 0.5, 5.0, erp]");
    }

    @Test
    void aDeltaWithoutAMapsColumnsLeavesItsFieldAlone() {
        assertThat(csv(delta("*sku, name"), "sku / 1", "map: {name: \"'The ' + title\"}")
                        .all())
                .containsExactly("[1, <absent>]");
    }

    @Test
    void columnsNameThoseOfAFileWithoutAHeader() {
        assertThat(csv(full("*sku, kg:decimal"), "K1\ta, b\t0,5 / K2\tc\t1", "columns: [sku, other, kg]")
                        .all())
                .containsExactly("[K1, 0.5]", "[K2, 1]");
    }

    @Test
    void cellsFromAMachineAreNeverAmbiguous() throws IOException {
        Schema schema = delta("*sku, kg:decimal, at:timestamp");
        Collected found = new Collected(schema);
        List<String[]> rows =
                List.of(new String[] {"K1", "1.250", "2027-01-01 01:00:00+01"}, new String[] {null, null, null});
        FORMATS.read(new Input.Cells(List.of("SKU", "kg", "at"), rows.iterator(), null), schema, List.of(), found);
        assertThat(found.of("item")).containsExactly("[K1, 1.250, 2027-01-01T00:00:00Z]");
        assertThat(found.faults()).containsExactly("Line 2, field 'sku': has no value, which a key needs");
    }

    @Test
    void everyMistakeIsFoundWhenSavedWithItsPlace() {
        Problems problems = new Problems();
        FORMATS.check(
                sets(
                        "table: nope",
                        "filter: kg > 'a', map: {x: a, kg: 'true'}, charset: klingon, decimalMark: x",
                        "columns: [kg]"),
                full("*sku, kg:decimal"),
                problems.at("recordSets"));
        assertThat(problems.all())
                .extracting(Problems.Problem::path)
                .containsOnly(
                        "recordSets[0].table",
                        "recordSets[1].filter",
                        "recordSets[1].map.x",
                        "recordSets[1].map.kg",
                        "recordSets[1].charset",
                        "recordSets[1].decimalMark",
                        "recordSets[2].columns");
    }

    @Test
    void anUnknownMediaTypeIsUnsupported() {
        assertThatThrownBy(() -> read(delta("a"), "image/png", "a"))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.kind()).isEqualTo(Refusal.Kind.UNSUPPORTED_FORMAT));
    }
}
