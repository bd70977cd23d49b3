package io.crossdock.records.xlsx;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.platform.Refusal;
import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.Line;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The sheets of a workbook in a temporary file, which it deletes when closed. */
final class XlsxGrid implements Content.Grid {
    private final Path file;
    private final ReadableWorkbook workbook;
    private final XlsxCells cells = new XlsxCells();
    private Stream<Row> open = Stream.empty();

    XlsxGrid(Path file) throws IOException {
        this.file = file;
        ReadingOptions options = new ReadingOptions(Archive.measure(file).hasStyles(), true);
        workbook = requireNonNull(parsing(() -> new ReadableWorkbook(file.toFile(), options)));
    }

    @Override
    public List<String> sheets() {
        return workbook.getSheets()
                .sorted(Comparator.comparing(sheet -> sheet.getVisibility() != SheetVisibility.VISIBLE))
                .map(Sheet::getName)
                .toList();
    }

    @Override
    public Lines lines(@Nullable String name, HeaderSearch search) throws IOException {
        Sheet sheet = workbook.findSheet(requireNonNullElse(name, ""))
                .orElseThrow(() -> BadData.ofFile("The workbook has no sheet"));
        return from(search.in(from(0, sheet)).line(), sheet);
    }

    /** A text cell in a workbook was typed in some language, and nothing says which. */
    @Override
    public boolean favoursDecimalPoint() {
        return false;
    }

    private Lines from(long firstLine, Sheet sheet) {
        open.close();
        open = requireNonNull(parsing(sheet::openStream));
        Iterator<Row> rows = open.iterator();
        return () -> parsing(() -> {
            while (rows.hasNext()) {
                Line line = cells.of(rows.next());
                if (line.number() >= firstLine && !line.isBlankFrom(0)) {
                    return line;
                }
            }
            return null;
        });
    }

    /** The parser reports a damaged workbook with exceptions of many kinds. */
    private static <T> @Nullable T parsing(IOSupplier<@Nullable T> step) {
        try {
            return step.get();
        } catch (Refusal e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw BadData.ofFile("The workbook cannot be read: "
                    + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
    }

    @Override
    public void close() throws IOException {
        try (workbook) {
            open.close();
        } finally {
            Files.delete(file);
        }
    }
}
