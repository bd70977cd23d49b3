package io.crossdock.catalog;

import io.crossdock.connectors.Connectors;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.jobs.program.Reference;
import io.crossdock.platform.Problems;
import io.crossdock.records.Table;
import io.crossdock.records.formats.Formats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

@ApplicationScoped
class PublicationSection implements Section<PublicationSpec> {
    @Inject
    Formats formats;

    @Inject
    Connectors connectors;

    @Inject
    Clock clock;

    @Override
    public String name() {
        return "publications";
    }

    @Override
    public int order() {
        return 40;
    }

    @Override
    public Class<PublicationSpec> specType() {
        return PublicationSpec.class;
    }

    @Override
    public List<Reference> references(PublicationSpec spec) {
        List<Reference> references = new ArrayList<>(
                List.of(ApplicationSection.referenceOf(spec), new Reference(TopicSpec.class, spec.topic(), "topic")));
        if (spec.source() != null) {
            references.add(new Reference(ConnectionSpec.class, spec.source().connection(), "source.connection"));
        }
        references.addAll(WorkflowSpec.references(spec.preProcess(), "preProcess"));
        return references;
    }

    @Override
    public void check(Defined<PublicationSpec> publication, Catalog catalog, Problems problems) {
        PublicationSpec spec = publication.spec();
        Topic topic = catalog.topic(spec.topic());
        formats.check(spec.recordSets(), topic.schema(), problems.at("recordSets"));
        if (spec.invalidRows() == PublicationSpec.InvalidRows.SKIP
                && topic.isFull()
                && !topic.schema().tables().stream().allMatch(Table::hasKey)) {
            problems.at("invalidRows")
                    .add(
                            "on a full topic, skipping needs a key on every table; a skipped row would otherwise count as removed");
        }
        if (spec.preProcess() != null) {
            spec.preProcess().check(problems.at("preProcess"));
        }
        if (spec.schedule() != null) {
            spec.schedule().check(clock.instant(), problems.at("schedule"));
            if (!spec.isRunnable()) {
                problems.at("schedule").add("needs a source or a preProcess to start");
            }
        }
        SourceSpec source = spec.source();
        if (source != null) {
            String type = catalog.find(ConnectionSpec.class, source.connection())
                    .orElseThrow()
                    .spec()
                    .type();
            connectors
                    .source(type)
                    .ifPresentOrElse(
                            connector -> connector.check(source, topic.schema(), problems.at("source")),
                            () -> problems.at("source")
                                    .at("connection")
                                    .add("a connection of type '" + type + "' cannot be a source"));
        }
    }
}
