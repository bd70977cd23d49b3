package io.crossdock.records;

import static io.crossdock.records.Samples.FORMATS;
import static io.crossdock.records.Samples.csv;
import static io.crossdock.records.Samples.delta;
import static io.crossdock.records.Samples.full;
import static io.crossdock.records.Samples.json;
import static io.crossdock.records.Samples.read;
import static io.crossdock.records.Samples.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What every format does. */
@ParameterizedClass
@MethodSource("mediaTypes")
class FormatContractTest {
    private static final Schema PRODUCTS = full("*ean, Unit price:decimal, id:integer, name");
    private static final Collected TWO = csv(
            PRODUCTS,
            "ean,Unit price,id,name / 0200000000011,9.90,9007199254740993,Crème 5 € 🍮 / 2,,9007199254740992,=1+1");

    @Parameter
    String type;

    static List<String> mediaTypes() {
        return FORMATS.mediaTypes();
    }

    @Test
    void barcodesDigitsAndTextSurvive() {
        assertThat(read(PRODUCTS, type, write(TWO, type)).all())
                .containsExactly(
                        "[0200000000011, 9.90, 9007199254740993, Crème 5 € 🍮]", "[2, null, 9007199254740992, =1+1]");
    }

    @Test
    void ordinarySpellingsReadLikeCleanOnes() {
        byte[] file = write(
                csv(
                        full("KG, Fresh, *EAN, Day"),
                        "KG;Fresh;EAN;Day / 0,75;Yes;007;31.01.2027 / 12,5;FALSE;008;01.02.2027"),
                type);
        boolean isText = !FORMATS.extensionOf(type).equals("xlsx");
        byte[] fromWindows =
                isText ? ("\ufeff" + new String(file, UTF_8).replaceAll("\\R", "\r\n") + "\r\n").getBytes(UTF_8) : file;

        assertThat(read(full("*ean, day:date, kg:decimal, fresh:boolean"), type, fromWindows)
                        .all())
                .containsExactly("[007, 2027-01-31, 0.75, true]", "[008, 2027-02-01, 12.5, false]");
    }

    @Test
    void itsExtensionLeadsBackToIt() {
        assertThat(FORMATS.mediaTypeOfFile("List." + FORMATS.extensionOf(type).toUpperCase(Locale.ROOT) + ".gz"))
                .contains(type);
    }

    @Test
    void gzipIsRecognisedAndItsDamageRefused() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(write(TWO, type));
        }
        byte[] zipped = bytes.toByteArray();
        assertThat(read(PRODUCTS, type, zipped).all()).isEqualTo(TWO.all());
        for (int length : List.of(3, zipped.length / 2, zipped.length - 1)) {
            assertThatThrownBy(() -> read(PRODUCTS, type, Arrays.copyOf(zipped, length)))
                    .isInstanceOf(BadData.class);
        }
        zipped[zipped.length - 6]++;
        assertThatThrownBy(() -> read(PRODUCTS, type, zipped)).isInstanceOf(BadData.class);
    }

    @Test
    void aFileWithNothingInItIsRefused() {
        for (String nothing : List.of("", " \n", "\ufeff")) {
            assertThatThrownBy(() -> read(PRODUCTS, type, nothing)).isInstanceOf(BadData.class);
        }
    }

    @Test
    void aFailingStreamIsNotBadData() {
        IOException failure = new EOFException("The connection broke");
        byte[] file = write(TWO, type);
        InputStream stream = new SequenceInputStream(
                new ByteArrayInputStream(file, 0, file.length / 2), new BrokenInputStream(() -> failure));
        assertThatThrownBy(() ->
                        FORMATS.read(new Input.Bytes(stream, type, null), PRODUCTS, List.of(), new Collected(PRODUCTS)))
                .isSameAs(failure);
    }

    @Test
    void streamsAreUsedUpButNotClosed() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public void close() {
                throw new AssertionError("closed");
            }
        };
        FORMATS.write(new Output(TWO, PRODUCTS.table(null), type, Output.Audience.MACHINE), out);
        InputStream in = new ByteArrayInputStream(out.toByteArray()) {
            @Override
            public void close() {
                throw new AssertionError("closed");
            }
        };
        FORMATS.read(new Input.Bytes(in, type, "item"), PRODUCTS, List.of(), new Collected(PRODUCTS));
        assertThat(in.available()).isZero();
    }

    @Test
    void undeclaredColumnsAreListedAndABadValueIsPlaced() {
        Collected found = read(full("*ean, name:integer"), type, write(TWO, type));
        assertThat(found.ignored).containsExactly("Unit price", "id");
        assertThat(found.invalid.get(1))
                .extracting(InvalidRow::field, InvalidRow::value, InvalidRow::key)
                .containsExactly("name", "=1+1", List.of("2"));
    }

    @Test
    void filtersAndMapsApply() {
        Collected found = read(
                full("*code, gross:decimal"),
                type,
                write(TWO, type),
                "filter: \"code != '2'\", map: {code: ean, gross: \"decimal(record['Unit price']) * 2\"}");
        assertThat(found.all()).containsExactly("[0200000000011, 19.80]");
        assertThat(found.filtered).isOne();
    }

    @Test
    void aDeltaKeepsAbsentApartFromEmpty() {
        Schema schema = delta("*sku, colour, size");
        assertThat(read(schema, type, write(json(schema, "[{'sku':'K1','size':null}]"), type))
                        .all())
                .containsExactly("[K1, <absent>, null]");
    }

    @Test
    void randomRecordsComeBackAsTheyWent() {
        Schema schema = full(
                "*id:integer, a b_x0041_:text, n:integer, price:decimal, on:boolean, day:date, at:timestamp, 1/€:json");
        for (int seed = 0; seed < 10; seed++) {
            Collected data = new Collected(schema);
            RandomValues values = new RandomValues(new Random(seed));
            for (int id = 0; id < 250; id++) {
                data.rows(schema.table(null)).add(values.row(id, schema.table(null)));
            }
            assertThat(read(schema, type, write(data, type)).all())
                    .as("seed " + seed)
                    .isEqualTo(data.all());
        }
    }
}
