package io.crossdock.catalog;

import io.crossdock.accounts.Caller;
import io.crossdock.platform.Problems;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks what a change touches, directly or through a reference, and then lets the other features follow it. */
@ApplicationScoped
class CatalogReview {
    @Inject
    Sections sections;

    @Inject
    Event<CatalogChange> changes;

    @Inject
    Event<CatalogChanged> documents;

    void review(Caller caller, Catalog before, Catalog after, List<Definition> changed) {
        Problems problems = new Problems();
        Set<Long> ids = changed.stream().map(row -> row.id).collect(Collectors.toSet());
        sections.all().forEach(section -> check(section, after, ids, problems.at(section.name())));
        problems.refuseIfAny();
        changed.forEach(row -> changes.fire(new CatalogChange(
                row.id, before, after, caller, problems.at(row.section).at(row.name))));
        problems.refuseIfAny();
        documents.fire(new CatalogChanged(before, after, caller));
    }

    private <S> void check(Section<S> section, Catalog catalog, Set<Long> changed, Problems problems) {
        for (Defined<S> defined : catalog.all(section.specType())) {
            boolean touched = changed.contains(defined.id());
            boolean complete = true;
            for (Section.Reference reference : section.references(defined.spec())) {
                Optional<Long> target =
                        catalog.find(reference.specType(), reference.name()).map(Defined::id);
                if (target.isEmpty()) {
                    problems.at(defined.name())
                            .at(reference.key())
                            .add("needs '" + reference.name() + "', which is not among the "
                                    + sections.nameOf(reference.specType()));
                    complete = false;
                }
                touched |= target.filter(changed::contains).isPresent();
            }
            if (touched && complete) {
                section.check(defined, catalog, problems.at(defined.name()));
            }
        }
    }
}
