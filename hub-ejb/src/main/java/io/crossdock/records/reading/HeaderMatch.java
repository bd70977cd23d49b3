package io.crossdock.records.reading;

import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.Limits;
import io.crossdock.records.Line;
import io.crossdock.records.Schema;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a header by the names that are wanted, and the place of each in it. */
final class HeaderMatch {
    private HeaderMatch() {}

    /** The header is the earliest line with the most of these names. */
    static Content.HeaderSearch search(List<Mapping> mappings) {
        Set<String> wanted = wantedBy(mappings);
        return lines -> {
            Content.Header best = Content.Header.NONE;
            Line line;
            for (int i = 0; i < Content.HeaderSearch.LINES_SEARCHED && (line = lines.next()) != null; i++) {
                List<String> names = line.names();
                long found = count(names, wanted);
                if (found == wanted.size() || (found > 1 && found == names.size())) {
                    return new Content.Header(line.number(), Content.Header.CERTAIN);
                }
                // With no name at all, the first line makes the best message.
                long score = found * (Limits.COLUMNS.most() + 1) + (found > 0 || i == 0 ? names.size() : 0);
                best = score > best.score() ? new Content.Header(line.number(), score) : best;
            }
            return best;
        };
    }

    static Set<String> wantedBy(List<Mapping> mappings) {
        return mappings.stream()
                .flatMap(mapping -> mapping.columns().stream())
                .map(Mapping.Column::name)
                .filter(Objects::nonNull)
                .map(Spellings::plain)
                .collect(Collectors.toSet());
    }

    static long count(List<String> names, Set<String> wanted) {
        return names.stream()
                .map(Spellings::plain)
                .filter(wanted::contains)
                .distinct()
                .count();
    }

    /** Without a header, the right separator is the one that gives the most lines this many cells. */
    static Content.HeaderSearch firstLineOf(int width) {
        return lines -> {
            Line line = lines.next();
            if (line == null) {
                return Content.Header.NONE;
            }
            long first = line.number();
            long fitting = 0;
            for (int i = 0; i < Content.HeaderSearch.LINES_SEARCHED && line != null; i++, line = lines.next()) {
                fitting += line.width() >= width && line.isBlankFrom(width) ? 1 : 0;
            }
            return new Content.Header(first, 1 + fitting);
        };
    }

    /** For each of the mapping's columns its index among the names, or -1. */
    static int[] positions(Mapping mapping, Schema.Type type, List<String> names) {
        Set<String> exact = mapping.columns().stream()
                .map(Mapping.Column::name)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        Map<String, List<Integer>> byPlainName = IntStream.range(0, names.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> Spellings.plain(names.get(i))));
        int[] positions = new int[mapping.columns().size()];
        Set<String> lacking = new LinkedHashSet<>();
        for (int i = 0; i < positions.length; i++) {
            Mapping.Column column = mapping.columns().get(i);
            String name = column.name();
            positions[i] = name == null
                    ? -1
                    : position(name, byPlainName.getOrDefault(Spellings.plain(name), List.of()), names, exact);
            if (positions[i] < 0
                    && name != null
                    && (column.need() == Mapping.Need.ALWAYS
                            || (column.need() == Mapping.Need.IN_A_SNAPSHOT && type == Schema.Type.FULL))) {
                lacking.add(name);
            }
        }
        if (Arrays.stream(positions).allMatch(position -> position < 0)) {
            throw BadData.ofFile(
                    "No header names a column of " + mapping.table().name() + " ("
                            + Spellings.quoted(new TreeSet<>(exact)) + "); found " + Spellings.quoted(names)
                            + ". A record set's 'map' renames columns, and its 'columns' names those of a file without a header");
        }
        if (!lacking.isEmpty()) {
            throw new BadData(
                    null,
                    lacking.iterator().next(),
                    null,
                    "the file lacks the column" + (lacking.size() > 1 ? "s " : " ") + Spellings.quoted(lacking)
                            + "; it has " + Spellings.quoted(names)
                            + ". A record set's 'map' renames a column; a field outside the key may be 'optional'");
        }
        return positions;
    }

    private static int position(String name, List<Integer> similar, List<String> names, Set<String> wanted) {
        List<Integer> same =
                similar.stream().filter(i -> names.get(i).equals(name)).toList();
        List<Integer> found = same.isEmpty()
                ? similar.stream().filter(i -> !wanted.contains(names.get(i))).toList()
                : same;
        if (found.size() > 1) {
            throw new BadData(
                    null,
                    name,
                    null,
                    "columns " + (found.get(0) + 1) + " and " + (found.get(1) + 1) + " both have this name");
        }
        return found.isEmpty() ? -1 : found.get(0);
    }
}
