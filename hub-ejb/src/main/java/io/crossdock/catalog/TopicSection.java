package io.crossdock.catalog;

import io.crossdock.platform.Problems;
import io.crossdock.records.Schema;
import io.crossdock.records.Table;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;

@ApplicationScoped
class TopicSection implements Section<TopicSpec> {
    @Override
    public String name() {
        return "topics";
    }

    @Override
    public int order() {
        return 30;
    }

    @Override
    public Class<TopicSpec> specType() {
        return TopicSpec.class;
    }

    @Override
    public List<Reference> references(TopicSpec topic) {
        return topic.precedence().stream()
                .map(name -> new Reference(PublicationSpec.class, name, "precedence"))
                .toList();
    }

    @Override
    public void check(Defined<TopicSpec> topic, Catalog catalog, Problems problems) {
        Topic saved = catalog.topic(topic.id());
        for (Table table : saved.schema().tables()) {
            Problems here = problems.at("tables").at(table.name()).at("deletedWhen");
            if (here.attempt(() -> saved.deletion(table))
                            .flatMap(found -> found)
                            .isPresent()
                    && (saved.isFull() || !table.hasKey())) {
                here.add("is for keyed tables of a delta topic; a snapshot removes a record by leaving it out");
            }
        }
        for (String name : topic.spec().precedence()) {
            if (topic.spec().type() != Schema.Type.FULL) {
                problems.at("precedence").add("is for full topics; on a delta topic the later change wins");
                return;
            }
            if (!catalog.find(PublicationSpec.class, name)
                    .orElseThrow()
                    .spec()
                    .topic()
                    .equals(topic.name())) {
                problems.at("precedence").add("'" + name + "' publishes to another topic");
            }
        }
    }
}
