package io.crossdock.records.csv;

import static io.crossdock.records.Samples.CSV;
import static io.crossdock.records.Samples.csv;
import static io.crossdock.records.Samples.full;
import static io.crossdock.records.Samples.read;
import static io.crossdock.records.Samples.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.records.BadData;
import io.crossdock.records.Collected;
import io.crossdock.records.Output;
import io.crossdock.records.Schema;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFormatTest {
    private static final Schema MUGS = full("*ean, name, kg:decimal");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ean,name,kg\n0200000000011,Mug,0.75",
                "\ufeff\"ean\";name;kg\r\n0200000000011;Mug;0,75\r\n",
                "ean|name|kg|\r0200000000011|Mug|0.75|\r",
                "sep=;\nean;name;kg\n0200000000011;Mug;0,75;\n;;\n",
                "\"Spring\" list, page 1\n\nKG\t Name \tEAN\n0.75\tMug\t0200000000011\n\t\t\n\n",
                "ean, name, kg\n0200000000011, \"Mug\", 0.75\n",
                "\"ean\", \"name\", \"kg\"\n\"0200000000011\", \"Mug\", \"0.75\"\n",
                "ean,name,kg\n0200000000011,Mug,0.75\nean,name,kg\n"
            })
    void ordinarySpellingsOfOneFileReadTheSame(String file) {
        assertThat(read(MUGS, CSV, file).all()).containsExactly("[0200000000011, Mug, 0.75]");
    }

    @Test
    void theCharsetIsUtf8OrMarkedOrStated() {
        String file = "ean,name,kg\n1,Crème,1";
        byte[] legacy = file.getBytes(StandardCharsets.ISO_8859_1);
        assertThat(List.of(
                        read(MUGS, CSV, file.getBytes(StandardCharsets.UTF_16)),
                        read(MUGS, "Text/CSV; charset=\"windows-1252\"", legacy),
                        read(MUGS, CSV, legacy, "charset: latin1")))
                .allSatisfy(found -> assertThat(found.all()).containsExactly("[1, Crème, 1]"));
        assertThatThrownBy(() -> read(MUGS, CSV, legacy))
                .isInstanceOf(BadData.class)
                .hasMessageContaining("charset");
        assertThatThrownBy(() -> read(
                        MUGS,
                        CSV,
                        (file + "\n2,a,1".repeat(50_000))
                                .replace("è", "e")
                                .concat("è")
                                .getBytes(StandardCharsets.ISO_8859_1)))
                .isInstanceOf(BadData.class)
                .hasMessageContaining("charset");
    }

    @Test
    void joinedFilesMayRepeatTheirHeaderWithItsMark() {
        assertThat(csv(full("*a, b"), "\ufeffa,b / 1,x / \ufeffa,b / 2,y / \ufeff\"a\",\"b\" / 3,b")
                        .all())
                .containsExactly("[1, x]", "[2, y]", "[3, b]");
    }

    @Test
    void aHeaderIsFoundBelowLongTitlesAndPastTheFirstPieceOfText() {
        String wide = "x".repeat(3_000);

        assertThat(csv(full("*a, b"), (wide + " / ").repeat(3) + "a;b / 1;2").all())
                .containsExactly("[1, 2]");
        assertThat(csv(full("*a, b"), wide + ";a;b / 0;1;2").all()).containsExactly("[1, 2]");
    }

    @Test
    void aHeaderAloneIsAnEmptyDataSet() {
        Collected found = csv(MUGS, "ean,name,kg");
        assertThat(found.all()).isEmpty();
        assertThat(found.covered).containsExactly("item");
    }

    @Test
    void linesThatDoNotFitTheHeaderAreInvalid() {
        assertThat(csv(
                                MUGS,
                                "Title / ean,name,kg / 1,\"a\nb\",1 / 2,Mug / 3,Mug,0,75 / ,Mug,1 / " + "é".repeat(501)
                                        + ",Mug,1")
                        .faults())
                .containsExactly(
                        "Line 5: has 2 of 3 cells; it may be cut short",
                        "Line 6: has 4 cells for 3 columns; a value that holds the separator needs quotes",
                        "Line 7, field 'ean': has no value, which a key needs",
                        "Line 8, field 'ean': the key is longer than 1,000 bytes");
    }

    @Test
    void anUnclosedQuoteRefusesTheFile() {
        assertThatThrownBy(() -> csv(MUGS, "ean,kg,name / 1,1,\"Mug / 2,1,Cup"))
                .isInstanceOf(BadData.class)
                .hasMessageStartingWith("Line 2");
    }

    @Test
    void limitsAreNamed() {
        assertThatThrownBy(() -> csv(MUGS, "ean,name,kg / 1," + "x".repeat(1_000_001) + ",1"))
                .hasMessage("Line 2 passes the limit of 1,000,000 characters in a value");
        assertThatThrownBy(() -> csv(MUGS, "ean,name,kg / 1,\"" + "x".repeat(3_000_000)))
                .hasMessageContaining("1,000,000 characters");
        assertThatThrownBy(() -> csv(MUGS, "ean,name,kg" + ",x".repeat(2_000))).hasMessageContaining("2,000 columns");
    }

    @Test
    void onlyASpreadsheetGetsDefusedText() {
        Collected data = csv(MUGS, "ean,name,kg / 1,=A1,-1.5");
        assertThat(new String(write(data, CSV), UTF_8)).isEqualTo("ean,name,kg\r\n1,=A1,-1.5\r\n");
        assertThat(new String(write(new Output(data, MUGS.table(null), CSV, Output.Audience.SPREADSHEET)), UTF_8))
                .startsWith("\ufeff")
                .endsWith("\"1\",\"'=A1\",\"-1.5\"\r\n");
    }

    @Test
    void aTotalUnderTheListIsNoRecordUnlessAFilterSaysSo() {
        String file = "ean,name,kg / 1,Mug,2 / Total,,2";
        assertThat(csv(MUGS, file).faults()).singleElement().asString().startsWith("Line 3: looks like a total");
        assertThat(csv(MUGS, file, "filter: \"ean != 'Total'\"").all()).containsExactly("[1, Mug, 2]");
        assertThat(csv(MUGS, "ean,name,kg / 1,Mug,2 / Total,Oil,2").all()).hasSize(2);
    }
}
