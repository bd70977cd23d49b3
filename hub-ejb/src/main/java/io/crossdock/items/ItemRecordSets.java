package io.crossdock.items;

import io.crossdock.catalog.CatalogChange;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.Section;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.records.RecordSet;
import io.crossdock.records.formats.Formats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Saved ways to read an account's files into an item table, its own or a shared one. */
@ApplicationScoped
class ItemRecordSets implements Section<RecordSet> {
    @Inject
    Sides sides;

    @Inject
    Catalogs catalogs;

    @Inject
    Formats formats;

    @Override
    public String name() {
        return "itemRecordSets";
    }

    @Override
    public int order() {
        return 16;
    }

    @Override
    public Class<RecordSet> specType() {
        return RecordSet.class;
    }

    Optional<RecordSet> find(Side side, @Nullable String name) {
        return Optional.ofNullable(name)
                .map(given -> catalogs.of(side.accountId())
                        .find(RecordSet.class, given)
                        .map(Defined::spec)
                        .filter(set -> set.table().equals(side.name()))
                        .map(set -> ItemRecords.forTable(set, side))
                        .orElseThrow(() -> Refusal.notFound("record set of this table named", given)));
    }

    /** Checked here, where a table of the same document has been stored. */
    void follow(@Observes CatalogChange change) {
        change.after().find(RecordSet.class, change.id()).map(Defined::spec).ifPresent(set -> {
            Problems found = new Problems();
            sides.find(change.after().accountId(), change.after().account(), set.table())
                    .ifPresentOrElse(
                            side -> formats.check(
                                    List.of(ItemRecords.forTable(set, side)),
                                    ItemRecords.forReading(side, List.of()),
                                    found),
                            () -> change.problems().at("table").add("there is no item table '" + set.table() + "'"));
            found.all()
                    .forEach(problem -> change.problems()
                            .at(problem.path().replaceFirst("^\\[0]\\.?", ""))
                            .add(problem.message()));
        });
    }
}
