package io.crossdock.publishing;

import io.crossdock.catalog.CatalogChange;
import io.crossdock.catalog.Compatibility;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.PublicationSpec;
import io.crossdock.catalog.Topic;
import io.crossdock.catalog.TopicSpec;
import io.crossdock.platform.Sql;
import io.crossdock.publishing.state.Snapshots;
import io.crossdock.scheduling.Schedules;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Optional;

/** Follows changes to topics and publications, and refuses those that stored data would not survive. */
@ApplicationScoped
class PublishingSetup {
    @Inject
    Sql sql;

    @Inject
    Schedules schedules;

    @Inject
    SourceRuns sources;

    @Inject
    Snapshots snapshots;

    void follow(@Observes CatalogChange change) {
        if (change.concerns(TopicSpec.class)) {
            followTopic(change);
        } else if (change.concerns(PublicationSpec.class)) {
            followPublication(change);
        }
    }

    private void followTopic(CatalogChange change) {
        long id = change.id();
        if (change.before().find(TopicSpec.class, id).isEmpty()) {
            sql.update(
                    "insert into topic (id, account_id) values (?, ?)",
                    id,
                    change.after().accountId());
            sql.update(
                    "insert into topic_merge (topic_id, account_id) values (?, ?)",
                    id,
                    change.after().accountId());
            return;
        }
        sql.number("select position from topic where id = ? for no key update", id);
        if (change.after().find(TopicSpec.class, id).isEmpty()) {
            sql.update("delete from part where topic_id = ?", id);
            sql.update("delete from record_version where topic_id = ?", id);
        } else if (holdsData(id)) {
            Compatibility.check(change.before().topic(id), change.after().topic(id), change.problems());
        }
    }

    /** What was refused does not count, so a first draft can be corrected freely. */
    private boolean holdsData(long topicId) {
        return sql.exists("""
                select from part p left join event e on e.id = p.event_id
                where p.topic_id = ? and (e.id is null or e.status not in ('ERROR', 'DISCARDED'))
                union all select from record_version where topic_id = ?""", topicId, topicId);
    }

    private void followPublication(CatalogChange change) {
        long id = change.id();
        long accountId = change.after().accountId();
        Optional<PublicationSpec> before =
                change.before().find(PublicationSpec.class, id).map(Defined::spec);
        Optional<PublicationSpec> after =
                change.after().find(PublicationSpec.class, id).map(Defined::spec);
        schedules.set(
                accountId, id, sources, after.map(PublicationSpec::schedule).orElse(null));
        if (before.isEmpty()) {
            sql.update("insert into source_position (publication_id, account_id) values (?, ?)", id, accountId);
        } else if (after.isEmpty()) {
            checkRemoval(change, change.before().topic(before.get().topic()));
        } else if (!before.get().topic().equals(after.get().topic())
                && sql.exists("select from event where definition_id = ?", id)) {
            change.problems()
                    .at("topic")
                    .add("cannot change once the publication has events; define a new publication");
        }
    }

    private void checkRemoval(CatalogChange change, Topic topic) {
        if (sql.exists(
                "select from event where definition_id = ? and status in ('PRE_PROCESSING', 'PROCESSING')",
                change.id())) {
            change.problems().add("it has open events; complete or discard them first");
        }
        if (snapshots.latest(change.id()).isPresent()
                && !change.after().subscriptionsOf(topic).isEmpty()) {
            change.problems().add("its snapshot is part of a topic that has subscriptions");
        }
        sql.update("delete from snapshot where publication_id = ?", change.id());
    }
}
