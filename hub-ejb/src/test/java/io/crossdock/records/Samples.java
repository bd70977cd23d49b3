package io.crossdock.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.crossdock.platform.Documents;
import io.crossdock.records.csv.CsvFormat;
import io.crossdock.records.csv.TsvFormat;
import io.crossdock.records.formats.Formats;
import io.crossdock.records.json.JsonFormat;
import io.crossdock.records.json.JsonLinesFormat;
import io.crossdock.records.xlsx.XlsxFormat;
import io.crossdock.records.xml.XmlFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Topics, record sets and files in few words. */
public final class Samples {
    public static final String CSV = "text/csv";
    public static final String JSON = "application/json";
    public static final String JSON_LINES = "application/x-ndjson";
    public static final String XML = "application/xml";
    public static final Formats FORMATS = new Formats(List.of(
            new CsvFormat(),
            new TsvFormat(),
            new JsonFormat(),
            new JsonLinesFormat(),
            new XmlFormat(),
            new XlsxFormat()));

    private Samples() {}

    /** Fields are written {@code *key, ^link, name:type, optional?}; the default type is text. */
    public static Table table(String name, String fields, @Nullable String parent) {
        List<Field> all = new ArrayList<>();
        List<Integer> key = new ArrayList<>();
        List<Integer> link = new ArrayList<>();
        for (String field : fields.split(", ", -1)) {
            String[] parts = field.replaceAll("[*^?]", "").split(":", -1);
            if (field.contains("*")) {
                key.add(all.size());
            }
            if (field.contains("^")) {
                link.add(all.size());
            }
            FieldType type = parts.length == 1 ? FieldType.TEXT : FieldType.valueOf(parts[1].toUpperCase(Locale.ROOT));
            all.add(new Field(all.size() + 1, parts[0], type, field.contains("?")));
        }
        return new Table(name, all, key, parent == null ? null : new Table.Parent(parent, link));
    }

    public static Schema delta(String fields) {
        return new Schema(1, Schema.Type.DELTA, List.of(table("item", fields, null)));
    }

    public static Schema full(String fields) {
        return new Schema(1, Schema.Type.FULL, delta(fields).tables());
    }

    /** Each in YAML's flow style without the braces. The table is {@code item} unless it is stated. */
    public static List<RecordSet> sets(String... settings) {
        return Arrays.stream(settings).map(Samples::set).toList();
    }

    private static RecordSet set(String settings) {
        try {
            String table = settings.contains("table:") ? "" : "table: item, ";
            return Documents.bind(new YAMLMapper().readTree("{" + table + settings + "}"), RecordSet.class);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Collected read(Schema schema, String contentType, String file, String... settings) {
        return read(schema, contentType, file.getBytes(UTF_8), settings);
    }

    public static Collected read(Schema schema, String contentType, byte[] file, String... settings) {
        Collected collected = new Collected(schema);
        try {
            FORMATS.read(
                    new Input.Bytes(new ByteArrayInputStream(file), contentType, null),
                    schema,
                    sets(settings),
                    collected);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return collected;
    }

    /** Lines are separated by {@code " / "}. */
    public static Collected csv(Schema schema, String lines, String... settings) {
        return read(schema, CSV, lines.replace(" / ", "\n"), settings);
    }

    /** Single quotes stand for double ones. */
    public static Collected json(Schema schema, String file, String... settings) {
        return read(schema, JSON, file.replace('\'', '"'), settings);
    }

    public static byte[] write(DataSet data, String mediaType) {
        return write(new Output(data, data.schema().tables().get(0), mediaType, Output.Audience.MACHINE));
    }

    public static byte[] write(Output output) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            FORMATS.write(output, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }
}
