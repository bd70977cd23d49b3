package io.crossdock.connectors.files;

import io.crossdock.platform.Problems;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Paths that users give, which lead only downwards. */
public final class RelativePaths {
    private static final Pattern ODD = Pattern.compile("^/|[\\\\\\p{Cntrl}]");

    private RelativePaths() {}

    public static boolean isSafe(String path) {
        return !ODD.matcher(path).find() && !segments(path).contains("..");
    }

    public static void check(String path, Problems problems) {
        if (!isSafe(path)) {
            problems.add("must be a relative path, with '/' between its parts and without '..'");
        }
    }

    /** With its last slash; empty if the path has only one part. */
    public static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    public static List<String> segments(String path) {
        return Stream.of(path.split("/", -1))
                .filter(segment -> !segment.isEmpty() && !segment.equals("."))
                .toList();
    }
}
