package io.crossdock.records.xlsx;

import static io.crossdock.records.Samples.delta;
import static io.crossdock.records.Samples.full;
import static io.crossdock.records.Samples.json;
import static io.crossdock.records.Samples.read;
import static io.crossdock.records.Samples.write;
import static io.crossdock.records.xlsx.XlsxFormat.MEDIA_TYPE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.records.BadData;
import io.crossdock.records.Collected;
import io.crossdock.records.Schema;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;

class XlsxFormatTest {
    /** A cover sheet, then one with a title, the header a, b, c, and whatever is put in row 2. */
    private static byte[] workbook(Consumer<Worksheet> filling) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(out, "Test", "1.0")) {
            workbook.newWorksheet("Cover").value(0, 0, "Read me");
            Worksheet sheet = workbook.newWorksheet("Prices");
            sheet.value(0, 0, "Spring list");
            IntStream.range(0, 3).forEach(column -> sheet.value(1, column, Character.toString('a' + column)));
            filling.accept(sheet);
        }
        return out.toByteArray();
    }

    @Test
    void aNumberCellKeepsItsDigitsAndASkippedCellItsPlace() throws IOException {
        byte[] file = workbook(sheet -> {
            sheet.value(2, 0, 2000000000015.0);
            sheet.value(2, 2, 7);
        });
        assertThat(read(full("*a, b, c:integer"), MEDIA_TYPE, file).all()).containsExactly("[2000000000015, null, 7]");
        assertThatThrownBy(() -> read(full("a"), MEDIA_TYPE, file, "sheet: Stock"))
                .hasMessageContainingAll("'Stock'", "'Prices'");
    }

    @Test
    void cellsReadAsTheyWereTyped() throws IOException {
        byte[] file = workbook(sheet -> {
            sheet.value(2, 0, 1234);
            sheet.style(2, 0).format("00000").set();
            sheet.value(2, 1, 0.1 + 0.2);
            sheet.style(2, 1).format("0.00 \"days\"").set();
            sheet.value(2, 2, LocalDate.of(2027, 4, 3));
            sheet.style(2, 2).format("dd/mm/yyyy").set();
        });
        assertThat(read(full("a, b:decimal, c:date"), MEDIA_TYPE, file, "sheet: prices")
                        .all())
                .containsExactly("[01234, 0.3, 2027-04-03]");
    }

    @Test
    void aFormulaWithoutAResultIsInvalid() throws IOException {
        assertThat(read(delta("a, b"), MEDIA_TYPE, workbook(sheet -> sheet.formula(2, 1, "1+1")))
                        .faults())
                .singleElement()
                .asString()
                .startsWith("Line 3, field 'b': cell B3");
    }

    @Test
    void cellsAreTypedAndNeverFormulas() throws IOException {
        Schema schema = delta("a, b:decimal, c:boolean, d");
        Collected data = json(schema, "[{'a':'=1+1','b':1.5,'c':true,'d':'\\u0001'}]");
        byte[] file = write(data, MEDIA_TYPE);
        try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(file))) {
            assertThat(workbook.getFirstSheet().read().get(1))
                    .extracting(Cell::getType)
                    .containsExactly(CellType.STRING, CellType.NUMBER, CellType.BOOLEAN, CellType.STRING);
        }
        assertThat(read(schema, MEDIA_TYPE, file).all()).isEqualTo(data.all());
    }

    @Test
    void anArchiveThatIsNoWorkbookOrUnpacksTooFarIsRefused() throws IOException {
        assertThatThrownBy(() -> read(delta("a"), MEDIA_TYPE, archive(1))).isInstanceOf(BadData.class);
        assertThatThrownBy(() -> read(delta("a"), MEDIA_TYPE, archive(17_000_000)))
                .hasMessageContaining("limit");
    }

    private static byte[] archive(int size) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            zip.write(new byte[size]);
        }
        return out.toByteArray();
    }
}
