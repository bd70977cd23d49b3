package io.crossdock.records.csv;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import io.crossdock.platform.Refusal;
import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.Limits;
import io.crossdock.records.Line;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Iterator;
import org.apache.commons.io.input.SequenceReader;
import org.jspecify.annotations.Nullable;

/** Separated text. The separator is the one with which the best header is found. */
final class CsvGrid implements Content.Grid {
    private static final int HEAD_LENGTH = 1 << 17;

    private static final int PIECE = 1 << 11;

    private final Reader rest;
    private final String separators;
    private String head = "";
    private char separator;

    CsvGrid(Reader text, String separators) {
        this.rest = text;
        this.separators = separators;
        this.separator = separators.charAt(0);
    }

    @Override
    public Lines lines(@Nullable String sheet, HeaderSearch search) throws IOException {
        // Most files start with their header, and a small one is read in less time than a long search takes.
        extendHead(1);
        Header best = findHeader(search);
        if (best.score() != Header.CERTAIN || best.line() > 1) {
            extendHead(2 * HeaderSearch.LINES_SEARCHED);
            best = findHeader(search);
        }
        CsvCells cells = new CsvCells(paddingOf(best));
        CsvReader<Line> csv = builder(separator)
                .allowUnclosedQuote(false)
                .trimWhitespacesAroundQuotes(cells.isPadded())
                .build(cells, new SequenceReader(new StringReader(head), rest));
        return from(best.line(), csv, cells);
    }

    @Override
    public boolean favoursDecimalPoint() {
        return separator == ',';
    }

    private void extendHead(int lines) throws IOException {
        StringBuilder longer = new StringBuilder(head);
        char[] piece = new char[PIECE];
        for (int breaks = 0, count;
                longer.length() < HEAD_LENGTH && breaks < lines && (count = rest.read(piece)) >= 0; ) {
            String text = new String(piece, 0, count);
            longer.append(text);
            breaks += CharMatcher.is('\n').countIn(text);
        }
        head = longer.toString();
    }

    /** Sets the separator too. */
    private Header findHeader(HeaderSearch search) throws IOException {
        Header best = Header.NONE;
        separator = separators.charAt(0);
        for (int i = 0; i < separators.length() && best.score() != Header.CERTAIN; i++) {
            Header found = search.in(new HeadLines(separators.charAt(i)));
            if (found.score() > best.score()) {
                best = found;
                separator = separators.charAt(i);
            }
        }
        return best;
    }

    private CsvCells.Padding paddingOf(Header header) {
        String line = head.lines().skip(header.line() - 1).findFirst().orElse("");
        CsvCells.Padding padding = CsvCells.Padding.NONE;
        for (int at = line.indexOf(separator);
                at >= 0 && at < line.length() - 1;
                at = line.indexOf(separator, at + 1)) {
            if (!line.startsWith(" ", at - 1) && !line.startsWith(" ", at + 1)) {
                return CsvCells.Padding.NONE;
            }
            padding = CsvCells.Padding.AROUND_SEPARATORS;
        }
        return padding;
    }

    /** Passes over lines that do not parse, since a title may hold anything and the separator may be the wrong one. */
    private final class HeadLines implements Lines {
        private final char candidate;
        private final CsvCells cells = new CsvCells(CsvCells.Padding.NONE);
        private Lines lines;

        HeadLines(char candidate) {
            this.candidate = candidate;
            lines = startingAt(1);
        }

        private Lines startingAt(long line) {
            return from(
                    line, builder(candidate).trimWhitespacesAroundQuotes(true).build(cells, head), cells);
        }

        @Override
        public @Nullable Line next() throws IOException {
            while (true) {
                try {
                    return lines.next();
                } catch (BadData unparsed) {
                    if (cells.line()
                            >= head.lines().limit(HeaderSearch.LINES_SEARCHED).count()) {
                        return null;
                    }
                    lines = startingAt(cells.line() + 1);
                }
            }
        }
    }

    private static CsvReader.CsvReaderBuilder builder(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                // A quote inside a value takes two characters.
                .maxBufferSize(Limits.FIELD.most() * 2 + HEAD_LENGTH);
    }

    private static Lines from(long firstLine, CsvReader<Line> csv, CsvCells cells) {
        csv.skipLines((int) firstLine - 1);
        Iterator<Line> lines = csv.iterator();
        return () -> {
            try {
                while (lines.hasNext()) {
                    Line line = lines.next();
                    if (!line.isBlankFrom(0)) {
                        return line;
                    }
                }
                return null;
            } catch (CsvParseException e) {
                throw explained(e, cells.line());
            }
        };
    }

    private static Refusal explained(CsvParseException failure, long line) {
        Throwable cause = requireNonNullElse(failure.getCause(), failure);
        if (cause instanceof Refusal refusal) {
            return refusal;
        }
        if (String.valueOf(cause.getMessage()).contains("buffer size")) {
            return Refusal.tooLarge(
                    Limits.FIELD.passedAt(line).getMessage() + ", or opens a quote that is never closed");
        }
        return BadData.at(
                line,
                "a quoted value does not end properly: the file is cut short, or a quote inside the value is not doubled");
    }
}
