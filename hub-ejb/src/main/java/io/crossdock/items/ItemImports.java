package io.crossdock.items;

import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Refusal;
import io.crossdock.publishing.MeteredStream;
import io.crossdock.publishing.Upload;
import io.crossdock.records.Input;
import io.crossdock.records.RecordSet;
import io.crossdock.records.formats.Formats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Upserts items from a file of any record format. A bad row is rejected alone; a file that cannot be read changes nothing. */
@ApplicationScoped
public class ItemImports {
    /** @param partition by default a new item goes into the first, and one that exists stays where it is */
    public record Destination(
            String table,
            @Nullable String partition,
            @Nullable String recordSet) {}

    @Inject
    Sides sides;

    @Inject
    ItemRecordSets recordSets;

    @Inject
    ItemWriters writers;

    @Inject
    Formats formats;

    @Inject
    Audit audit;

    public Tally.Imported upload(Caller caller, Destination destination, Upload upload) {
        try (ItemFile file = read(caller, destination, new MeteredStream(upload).asInput())) {
            return write(caller, file, fault -> {});
        }
    }

    public ItemFile read(Caller caller, Destination destination, Input.Bytes input) {
        Side side = sides.named(caller, Permission.EDIT, destination.table());
        Optional<RecordSet> set = recordSets.find(side, destination.recordSet());
        Set<String> mapped = set.map(RecordSet::map).map(Map::keySet).orElse(Set.of());
        boolean json = formats.extensionOf(input.contentType()).startsWith("json");
        List<ItemField> lists = side.fields().stream()
                .filter(field -> json && field.type() == ItemType.MULTISELECT && !mapped.contains(field.key()))
                .toList();
        ItemFile file = new ItemFile(
                side,
                destination.partition() == null
                        ? null
                        : side.table().partition(destination.partition()).id());
        try {
            formats.read(
                    new Input.Bytes(input.stream(), input.contentType(), null),
                    ItemRecords.forReading(side, lists),
                    set.stream().toList(),
                    file);
            return file;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e instanceof RuntimeException failure ? failure : Refusal.brokenOff("The upload", e);
        }
    }

    public Tally.Imported write(Caller caller, ItemFile file, Consumer<Tally.Fault> faults) {
        return writers.write(file.side(), caller.name(), writer -> {
            audit.record(caller, Audit.Kind.ITEMS, "imported", file.side().name());
            return file.writeTo(writer, new Tally(faults));
        });
    }
}
