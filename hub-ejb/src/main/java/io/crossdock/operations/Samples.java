package io.crossdock.operations;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.accounts.Caller;
import io.crossdock.records.DataSet;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first records of an event, for a person to look at. */
@ApplicationScoped
public class Samples {
    private static final int ROWS = 25;

    /** @param tables the names of all that the event has */
    public record Sample(List<String> tables, Table table, List<Row> rows, boolean more) {}

    @Inject
    Downloads downloads;

    /** Without a name, of the first table. */
    public Sample records(Caller caller, String eventId, @Nullable String table) {
        return of(downloads.dataOf(caller, eventId, null, Downloads.Version.CURRENT), table);
    }

    public Sample invalidRows(Caller caller, String eventId) {
        return of(downloads.invalidRowsOf(caller, eventId), null);
    }

    private static Sample of(DataSet data, @Nullable String name) {
        List<Table> tables = data.schema().tables();
        Table table = name == null ? tables.get(0) : data.schema().table(name);
        List<Row> rows = Lists.newArrayList(Iterables.limit(data.rows(table), ROWS + 1));
        return new Sample(
                tables.stream().map(Table::name).toList(),
                table,
                rows.subList(0, Math.min(ROWS, rows.size())),
                rows.size() > ROWS);
    }
}
