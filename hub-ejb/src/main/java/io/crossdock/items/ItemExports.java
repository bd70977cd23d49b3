package io.crossdock.items;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.operations.Download;
import io.crossdock.operations.Downloads;
import io.crossdock.platform.Refusal;
import io.crossdock.records.DataSet;
import io.crossdock.records.Field;
import io.crossdock.records.RecordSet;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import io.crossdock.records.expressions.Condition;
import io.crossdock.records.expressions.ExpressionFailure;
import io.crossdock.records.expressions.Scope;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives items as records, as they are at one moment. */
@ApplicationScoped
public class ItemExports {
    /** An expression that only names a column. */
    private static final Pattern COLUMN =
            Pattern.compile("\\s*(?:((?!(?:true|false|null)\\b)[A-Za-z_]\\w*)|record\\['([^'\\\\]+)'])\\s*");

    /** It can be read again until it is closed. */
    public record Export(Schema schema, Shelf<Values> records) implements DataSet, AutoCloseable {
        @Override
        public Iterable<Row> rows(Table table) {
            return Iterables.transform(records, cells -> Row.of(0, cells.slots()));
        }

        @Override
        public void close() {
            records.close();
        }
    }

    @Inject
    Sides sides;

    @Inject
    ItemRecordSets recordSets;

    @Inject
    ItemReader reader;

    @Inject
    Downloads downloads;

    public Download download(
            Caller caller, String table, ItemQuery query, @Nullable String recordSet, Downloads.Wish wish) {
        try (Export export = read(caller, table, query, recordSet)) {
            return downloads.write(export, export.schema().table(null).name(), wish);
        }
    }

    /** A record set gives its names to the columns that it only renames, and its filter then picks the rows. */
    public Export read(Caller caller, String name, ItemQuery query, @Nullable String recordSet) {
        Side side = sides.named(caller, Permission.INSPECT, name);
        Optional<RecordSet> set = recordSets.find(side, recordSet);
        List<ItemField> fields = side.fields(query.includedFieldKeys());
        Table table = new Table(
                side.table().key(), columns(fields, set.map(RecordSet::map).orElse(Map.of())), List.of(), null);
        Optional<Condition> filter = set.map(RecordSet::filter).map(Scope.of(table)::condition);
        Selection selection = query.on(side);
        Export export = new Export(new Schema(1, Schema.Type.FULL, List.of(table)), new Shelf<>(Values.class));
        try {
            reader.each(selection, item -> {
                @Nullable String[] cells = ItemRecords.cells(fields, item.values());
                if (filter.isEmpty() || filter.get().test(Row.of(0, cells))) {
                    export.records().add(new Values(cells));
                }
            });
            return export;
        } catch (RuntimeException e) {
            export.close();
            throw e instanceof ExpressionFailure
                    ? Refusal.invalid("The record set's filter failed: " + e.getMessage())
                    : e;
        }
    }

    private static List<Field> columns(List<ItemField> fields, Map<String, String> map) {
        Set<String> taken = fields.stream()
                .map(ItemField::key)
                .filter(key -> !map.containsKey(key))
                .collect(Collectors.toCollection(HashSet::new));
        List<Field> columns = new ArrayList<>();
        for (ItemField field : fields) {
            Matcher plain = COLUMN.matcher(map.getOrDefault(field.key(), ""));
            String name = plain.matches() ? requireNonNullElse(plain.group(1), plain.group(2)) : field.key();
            columns.add(new Field(
                    field.slot() + 1,
                    taken.add(name) ? name : field.key(),
                    field.type().recordType(),
                    true));
        }
        return columns;
    }
}
