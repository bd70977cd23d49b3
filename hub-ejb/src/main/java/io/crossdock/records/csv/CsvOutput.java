package io.crossdock.records.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Output;
import io.crossdock.records.Row;
import io.crossdock.records.writing.GridColumns;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes one table as RFC 4180 has it. */
final class CsvOutput {
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|\\s*[=+@＝＋－＠-]");

    private CsvOutput() {}

    static void write(Output output, char separator, OutputStream out) throws IOException {
        boolean defuse = output.audience() == Output.Audience.SPREADSHEET;
        CsvWriter.CsvWriterBuilder builder = CsvWriter.builder().fieldSeparator(separator);
        if (defuse) {
            // Excel needs the mark to read UTF-8, and the quotes lest another separator start a cell inside a value.
            out.write("\ufeff".getBytes(UTF_8));
            builder.quoteStrategy(QuoteStrategies.NON_EMPTY);
        }
        int[] columns = GridColumns.of(output.data(), output.table());
        List<Field> fields =
                Arrays.stream(columns).mapToObj(output.table().fields()::get).toList();
        try (CsvWriter csv = builder.build(CloseShieldOutputStream.wrap(out))) {
            csv.writeRecord(fields.stream()
                    .map(field -> defuse ? defused(field.name()) : field.name())
                    .toList());
            @Nullable String[] cells = new String[columns.length];
            for (Row row : output.data().rows(output.table())) {
                for (int i = 0; i < cells.length; i++) {
                    String value = row.value(columns[i]);
                    cells[i] =
                            defuse && value != null && fields.get(i).type() == FieldType.TEXT ? defused(value) : value;
                }
                csv.writeRecord(cells);
            }
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private static String defused(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }
}
