package io.crossdock.records.xlsx;

import io.crossdock.records.BadData;
import io.crossdock.records.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Measures a workbook before it is parsed, since the parser holds shared text and any single cell in memory. */
final class Archive {
    private final byte[] buffer = new byte[1 << 16];
    private long total;
    private long held;
    private boolean styled;

    private Archive() {}

    static Archive measure(Path file) throws IOException {
        Archive archive = new Archive();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream part = zip.getInputStream(entry)) {
                    archive.measure(entry.getName().toLowerCase(Locale.ROOT), part);
                }
            }
        } catch (ZipException e) {
            throw BadData.ofFile(
                    "This is not an XLSX workbook, or it is cut short. Save an XLS file, or one with a password, as plain XLSX");
        }
        return archive;
    }

    boolean hasStyles() {
        return styled;
    }

    /** Counts real bytes, since the sizes that an archive declares may be wrong. */
    private void measure(String name, InputStream part) throws IOException {
        styled |= name.endsWith("styles.xml");
        boolean streamed = name.matches(".*(worksheets|media|drawings|pivotcache|embeddings)/.*|.*calcchain.xml");
        long sinceTag = 0;
        for (int count; (count = part.read(buffer)) > 0; ) {
            total += count;
            held += streamed ? 0 : count;
            sinceTag = hasTag(count) ? 0 : sinceTag + count;
            Limits.FILE.check(total);
            Limits.WORKBOOK_TEXT.check(held);
            Limits.RECORD.check(name.endsWith(".xml") ? sinceTag : 0);
        }
    }

    private boolean hasTag(int count) {
        for (int i = 0; i < count; i++) {
            if (buffer[i] == '<') {
                return true;
            }
        }
        return false;
    }
}
