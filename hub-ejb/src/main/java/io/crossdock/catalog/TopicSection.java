package io.crossdock.catalog;

import io.crossdock.platform.Problems;
import io.crossdock.records.Schema;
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
