package io.crossdock.records.reading;

import io.crossdock.records.Kind;
import io.crossdock.records.Line;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises the sum that people put under a list, which would otherwise pass for a record. */
final class Totals {
    static final String REASON =
            "looks like a total, not a record. Remove it, or give the record set a 'filter' that says which rows count";

    private static final Pattern LABEL =
            Pattern.compile("(?i)(grand |sub-?)?total[es]?:?|(gesamt)?summe:?|sum:?|gesamt:?");
    private static final Pattern FIGURE = Pattern.compile("[\\d\\p{Sc}\\h.,'()+-]+");

    private Totals() {}

    /** A typed label, then nothing but figures, below at least one record. */
    static boolean isTotal(Line last) {
        List<String> cells =
                last.names().stream().filter(cell -> !cell.isEmpty()).toList();
        return last.number() > 2
                && cells.size() > 1
                && last.kind(0) == Kind.WRITTEN
                && LABEL.matcher(cells.get(0)).matches()
                && cells.stream().skip(1).allMatch(FIGURE.asMatchPredicate());
    }
}
