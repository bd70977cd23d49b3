package io.crossdock.jobs.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * A job as it is imported: a {@code job.json}, alone or in a ZIP with {@code assets/}.
 *
 * @param assets by their path in the ZIP
 */
public record Bundle(JsonNode document, Map<String, byte[]> assets) {
    private static final String DOCUMENT = "job.json";
    private static final String SCHEME = "file://";
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_ENTRIES = 1_000;

    public static Bundle read(byte[] bytes) {
        if (bytes.length < 2 || bytes[0] != 'P' || bytes[1] != 'K') {
            return new Bundle(Documents.parse(bytes), Map.of());
        }
        Map<String, byte[]> files = unzip(bytes);
        byte[] document = files.remove(DOCUMENT);
        if (document == null) {
            throw Refusal.invalid("The ZIP has no job.json at its top");
        }
        return new Bundle(Documents.parse(document), files);
    }

    /** The path that a text such as {@code file://assets/a.js} names. */
    public static Optional<String> assetOf(String url) {
        return url.startsWith(SCHEME) ? Optional.of(url.substring(SCHEME.length())) : Optional.empty();
    }

    public String digest() {
        Hasher hasher = Hashing.sha256().newHasher().putString(document.toString(), UTF_8);
        new TreeMap<>(assets)
                .forEach((path, content) -> hasher.putInt(path.length())
                        .putString(path, UTF_8)
                        .putInt(content.length)
                        .putBytes(content));
        return hasher.hash().toString();
    }

    public void writeZip(OutputStream out) throws IOException {
        Map<String, byte[]> files = new TreeMap<>(assets);
        files.put(DOCUMENT, document.toPrettyString().getBytes(UTF_8));
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
    }

    private static Map<String, byte[]> unzip(byte[] bytes) {
        Map<String, byte[]> files = new TreeMap<>();
        int room = MAX_BYTES;
        int entries = 0;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] content = zip.readNBytes(room + 1);
                room -= content.length;
                if (room < 0 || ++entries > MAX_ENTRIES) {
                    throw Refusal.tooLarge("A job's ZIP may unpack to 16 MiB in " + MAX_ENTRIES + " entries");
                }
                if (isKept(entry) && files.put(entry.getName(), content) != null) {
                    throw Refusal.invalid("The ZIP has the entry '" + entry.getName() + "' twice");
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw Refusal.invalid("This is not a valid ZIP: " + e.getMessage());
        }
        return files;
    }

    private static boolean isKept(ZipEntry entry) {
        String name = entry.getName();
        boolean strays = name.chars().anyMatch(c -> c == '\\' || c < ' ')
                || Splitter.on('/').splitToList(name).contains("..");
        // The Finder adds a folder of its own to every ZIP.
        if (!strays && name.startsWith("__MACOSX/")) {
            return false;
        }
        if (strays || !(name.equals(DOCUMENT) || name.startsWith("assets/"))) {
            throw Refusal.invalid("The ZIP entry '" + name + "' is neither job.json nor inside assets/");
        }
        return !entry.isDirectory();
    }
}
