package io.crossdock.records.reading;

import com.google.common.base.CharMatcher;
import io.crossdock.records.Kind;
import io.crossdock.records.Line;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where a mapping's columns are in the lines of a grid. */
final class Layout {
    private final List<String> names;
    private final int[] positions;
    private final boolean inOrder;

    Layout(List<String> names, int[] positions) {
        this.names = names;
        this.positions = positions;
        inOrder = Arrays.equals(positions, IntStream.range(0, names.size()).toArray());
    }

    /** The named columns that none of them reads. */
    static List<String> unread(List<Layout> layouts) {
        Set<Integer> read = layouts.stream()
                .flatMap(layout -> Arrays.stream(layout.positions).boxed())
                .collect(Collectors.toSet());
        List<String> names = layouts.get(0).names;
        return IntStream.range(0, names.size())
                .filter(i -> !read.contains(i) && !names.get(i).isEmpty())
                .mapToObj(names::get)
                .toList();
    }

    /** Files that were joined or paged repeat their header, perhaps each with its byte-order mark. */
    boolean isHeader(Line line) {
        return names.size() > 1
                && line.width() > 1
                && names.get(1).equals(line.text(1))
                && line.names().stream().map(Layout::unmarked).toList().equals(names);
    }

    /** After a mark, the parser takes quotes for a part of the text. */
    private static String unmarked(String name) {
        return name.startsWith("\ufeff") ? CharMatcher.is('"').trimFrom(name.substring(1)) : name;
    }

    Raw pick(Line line) {
        int width = line.width();
        if (inOrder && width == positions.length) {
            return new Raw(line.number(), line.texts(), line.kinds(), null, List.of());
        }
        String fault = width == names.size() || line.end() == Line.End.TRIMMED ? null : faultOf(line);
        @Nullable String[] texts = new String[positions.length];
        Kind[] kinds = new Kind[positions.length];
        for (int i = 0; i < positions.length; i++) {
            int position = positions[i];
            if (position < 0) {
                kinds[i] = Kind.ABSENT;
            } else if (position < width) {
                texts[i] = line.text(position);
                kinds[i] = line.kind(position);
            } else {
                texts[i] = fault;
                kinds[i] = fault == null ? Kind.WRITTEN : Kind.FAULT;
            }
        }
        return new Raw(line.number(), texts, kinds, fault, List.of());
    }

    private @Nullable String faultOf(Line line) {
        if (line.width() < names.size()) {
            return "has " + line.width() + " of " + names.size() + " cells; it may be cut short";
        }
        return line.isBlankFrom(names.size())
                ? null
                : "has " + line.names().size() + " cells for " + names.size()
                        + " columns; a value that holds the separator needs quotes";
    }
}
