package io.crossdock.records.reading;

import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.records.RecordSet;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** What can be known to be wrong with a record set before there is a file. */
final class RecordSetRules {
    private RecordSetRules() {}

    static void check(RecordSet set, List<RecordSet> all, Schema schema, Problems problems) {
        Table table;
        try {
            table = schema.table(set.table());
        } catch (Refusal unknown) {
            problems.at("table").add(unknown.getMessage());
            return;
        }
        if (set.decimalMark() != null && !Set.of(".", ",").contains(set.decimalMark())) {
            problems.at("decimalMark").add("must be '.' or ','");
        }
        if (set.path() != null && (set.sheet() != null || set.columns() != null)) {
            problems.at("path").add("is for JSON and XML, and does not go with 'sheet' or 'columns'");
        }
        int before = problems.all().size();
        Mapping mapping = Mapping.compile(set, table, problems);
        if (set.columns() != null && problems.all().size() == before) {
            checkColumns(set, set.columns(), all, mapping, schema, problems.at("columns"));
        }
    }

    private static void checkColumns(
            RecordSet set,
            List<String> columns,
            List<RecordSet> all,
            Mapping mapping,
            Schema schema,
            Problems problems) {
        if (all.stream().anyMatch(other -> other.columns() == null && Objects.equals(other.sheet(), set.sheet()))) {
            problems.add("says that the file has no header, so its other record sets need 'columns' too");
        }
        try {
            HeaderMatch.positions(mapping, schema.type(), columns);
        } catch (Refusal mismatch) {
            problems.add(mismatch.getMessage());
        }
    }
}
