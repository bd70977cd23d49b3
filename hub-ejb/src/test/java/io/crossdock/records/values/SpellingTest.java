package io.crossdock.records.values;

import static io.crossdock.records.Samples.csv;
import static io.crossdock.records.Samples.delta;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.records.BadData;
import io.crossdock.records.Collected;
import io.crossdock.records.Schema;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    private static Collected column(String type, String values, String... settings) {
        return csv(delta("id, x:" + type), "id;x / 1;" + values.replace(" / ", " / 1;"), settings);
    }

    private static List<String> values(Collected found) {
        return found.all().stream()
                .map(row -> row.substring(4, row.length() - 1))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            decimal   | 0,75                         | 0.75
            decimal   | 1.234,50 €                   | 1234.50
            decimal   | -$1,234.50                   | -1234.50
            decimal   | 1 234,5                      | 1234.5
            decimal   | 1'234.5                      | 1234.5
            decimal   | 12,34,567.1                  | 1234567.1
            decimal   | (.5)                         | -0.5
            decimal   | 5.25-                        | -5.25
            decimal   | 1.5E-3                       | 0.0015
            decimal   | -0.00                        | 0.00
            decimal   | NULL                         | null
            integer   | +007                         | 7
            integer   | 5.0                          | 5
            integer   | 1.234.567                    | 1234567
            boolean   | Yes                          | true
            boolean   | 0                            | false
            date      | 3.4.2027                     | 2027-04-03
            date      | 4/13/2027                    | 2027-04-13
            date      | 20270403                     | 2027-04-03
            date      | 3-Apr-2027                   | 2027-04-03
            date      | April 3rd, 2027              | 2027-04-03
            date      | 2027-04-03 00:00:00.000      | 2027-04-03
            timestamp | 2027-04-03T10:00:00.000Z     | 2027-04-03T10:00:00Z
            timestamp | 2027-04-03 10:00:00.5+02     | 2027-04-03T08:00:00.500Z
            timestamp | 4/13/2027 12:05 AM           | 2027-04-13T00:05:00Z
            timestamp | Sat, 3 Apr 2027 10:00:00 GMT | 2027-04-03T10:00:00Z
            json      | [ 1.50, 1e3 ]                | [1.50,1e3]
            text      | NULL                         | NULL
            """)
    void usualSpellingsBecomeCanonical(String type, String written, String canonical) {
        assertThat(values(column(type, written))).containsExactly(canonical);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            decimal   | 1,23,4
            decimal   | 15%
            decimal   | 1e9999
            decimal   | -
            integer   | 1.5
            integer   | 2.00001E+12
            boolean   | 2
            date      | 2027-02-29
            date      | 0000-01-01
            date      | 03/04/27
            date      | 2027-04-03 10:00
            timestamp | 2027-04-03T24:00:00Z
            json      | [1] 2
            json      | [1
            """)
    void whatIsNotOfTheTypeIsInvalidWithItsValue(String type, String written) {
        assertThat(column(type, written).faults())
                .singleElement()
                .asString()
                .startsWith("Line 2, field 'x': '" + written + "' ");
    }

    @Test
    void anAmbiguousValueAloneNamesTheCauseAndTheSetting() {
        for (String type : List.of("decimal", "integer")) {
            Schema schema = delta("*sku, grams:" + type);
            assertThatThrownBy(() -> csv(schema, "sku,grams / K1,\"2,400\""))
                    .isInstanceOf(BadData.class)
                    .hasMessageContainingAll("Line 2", "'2,400' is ambiguous", "2400", "2.400", "decimalMark");
            assertThat(csv(schema, "sku,grams / K1,\"2,400\"", "decimalMark: '.'")
                            .all())
                    .containsExactly("[K1, 2400]");
        }
        assertThatThrownBy(() -> column("date", "03/04/2027")).hasMessageContainingAll("ambiguous", "dateOrder");
        assertThat(values(column("date", "03/04/2027 / 3/4/27", "dateOrder: mdy")))
                .containsOnly("2027-03-04");
    }

    @Test
    void threeDecimalsAreAFractionOnlyWhereCommasSeparate() {
        assertThat(csv(delta("id, x:decimal"), "id,x / 1,1.250").all()).containsExactly("[1, 1.250]");
        assertThat(csv(delta("id, x:decimal"), "id,x / 1,1.250 / 2,\"0,5\"").all())
                .containsExactly("[1, 1250]", "[2, 0.5]");
        assertThatThrownBy(() -> column("decimal", "1.250")).hasMessageContaining("ambiguous");
    }

    @Test
    void evidenceDecidesHoweverFarDownItIsAndRowsKeepTheirOrder() {
        String rows = IntStream.range(0, 30_000)
                .mapToObj(i -> i + ";2,400;03/04/2027\n")
                .collect(Collectors.joining());
        List<String> found = csv(
                        delta("id, x:decimal, day:date"), "id;x;day\n" + rows + "a;0,5; / b;;13/04/2027 / c;1.000;")
                .all();
        assertThat(found.subList(0, 30_000))
                .isEqualTo(IntStream.range(0, 30_000)
                        .mapToObj(i -> "[" + i + ", 2.400, 2027-04-03]")
                        .toList());
        assertThat(found).hasSize(30_003).endsWith("[c, 1000, null]");
    }

    @Test
    void aColumnMayMixItsMarksUntilAValueDependsOnThem() {
        assertThat(values(column("decimal", "0,5 / 0.25"))).containsExactly("0.5", "0.25");
        assertThat(column("decimal", "0,5 / 0.25 / 2,400").faults())
                .singleElement()
                .asString()
                .contains("uses both");
        assertThat(column("decimal", "0.25 / 2.400 / 0,5").faults())
                .singleElement()
                .asString()
                .contains("does not fit this column");
    }

    @Test
    void theZoneAppliesToTimestampsWithoutOne() {
        assertThat(values(column("timestamp", "2027-07-01 12:00 / 2027-07-01T12:00Z", "zone: Europe/Paris")))
                .containsExactly("2027-07-01T10:00:00Z", "2027-07-01T12:00:00Z");
    }
}
