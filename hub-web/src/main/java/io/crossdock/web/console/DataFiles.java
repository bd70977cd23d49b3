package io.crossdock.web.console;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.operations.Downloads;
import io.crossdock.platform.Refusal;
import io.crossdock.publishing.Upload;
import io.crossdock.records.Output;
import io.crossdock.records.formats.Formats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;

/** Files of records that go up and down through the console. */
@ApplicationScoped
public class DataFiles {
    public static final List<Choice> CHARSETS = List.of(
            new Choice("", "UTF-8, as most files are"),
            new Choice("windows-1252", "Western European (Windows-1252)"),
            new Choice("windows-1250", "Central European (Windows-1250)"));

    /** By their extensions. */
    public static final List<Choice> FORMATS = List.of(
            new Choice("xlsx", "Excel"),
            new Choice("csv", "CSV"),
            new Choice("json", "JSON"),
            new Choice("xml", "XML"));

    @Inject
    Formats formats;

    /** From the fields {@code file} and {@code charset}. Its name tells its format, since browsers call a CSV file Excel's. */
    public Visit.File chosen(Visit visit) throws IOException {
        Visit.File file = visit.file("file");
        String mediaType = formats.mediaTypeOfFile(file.name())
                .orElseThrow(() -> Form.refusal(
                        "file", "Choose a file whose name ends in .csv, .tsv, .xlsx, .json, .jsonl or .xml"));
        String charset = visit.query("charset");
        Upload upload = file.upload();
        return new Visit.File(
                file.name(),
                new Upload(
                        upload.stream(),
                        upload.length(),
                        charset == null ? mediaType : mediaType + "; charset=" + charset,
                        upload.table()));
    }

    /** From the parameters {@code format} and {@code table}. A person may open it in a spreadsheet. */
    public Downloads.Wish wish(Visit visit) {
        String format = requireNonNullElse(visit.query("format"), "csv");
        return new Downloads.Wish(
                visit.query("table"),
                List.of(formats.mediaTypeOfFile("." + format).orElseThrow(() -> Refusal.notFound("format", format))),
                Output.Audience.SPREADSHEET);
    }
}
