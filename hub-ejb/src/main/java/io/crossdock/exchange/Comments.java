package io.crossdock.exchange;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.items.Side;
import io.crossdock.items.Sides;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the owner and the supplier say about a suggestion. */
@ApplicationScoped
public class Comments {
    private static final int LONGEST = 10_000;
    private static final int MOST = 200;

    /** @param status "open" or "resolved" */
    public record Comment(
            String id,
            @JsonIgnore long suggestionId,
            @Nullable String replyTo,
            String sender,
            String receiver,
            Instant at,
            String content,
            String status,
            String assignee,
            @Nullable String resolvedBy) {}

    /** @param replyTo the comment that it answers */
    public record Said(String content, @Nullable String replyTo) {}

    @Inject
    Sql sql;

    @Inject
    Sides sides;

    @Inject
    SuggestionSearch search;

    @Inject
    Sendings sendings;

    @Inject
    Transactions transactions;

    @Inject
    Clock clock;

    @Inject
    Audit audit;

    /** It goes to the other side, and is assigned to that. */
    public Comment add(Caller caller, String suggestionId, Said said) {
        Parties parties = Parties.of(sides, caller, Permission.EDIT);
        Suggestion suggestion = search.one(parties, suggestionId);
        return transactions.call(() -> {
            if (!sendings.touch(List.of(suggestion.id()))) {
                throw Refusal.notFound("suggestion", suggestionId);
            }
            return add(parties, suggestion, said);
        });
    }

    private Comment add(Parties parties, Suggestion suggestion, Said said) {
        List<Comment> earlier = of(List.of(suggestion.id()));
        if (said.replyTo() != null
                && earlier.stream().noneMatch(comment -> comment.id().equals(said.replyTo()))) {
            throw Refusal.notFound("comment", said.replyTo());
        }
        if (earlier.size() >= MOST) {
            throw Refusal.tooLarge("A suggestion takes up to " + MOST + " comments");
        }
        Side supplier = parties.supplier(suggestion.sideId());
        String other =
                parties.owns(supplier) ? supplier.account() : supplier.table().owner();
        Comment added = sql.list(
                        "insert into suggestion_comment (suggestion_id, reply_to, at, sender, receiver, assignee, content) values (?, ?::bigint, ?, ?, ?, ?, ?) returning *",
                        Comments::comment,
                        suggestion.id(),
                        said.replyTo(),
                        clock.instant(),
                        parties.caller().name(),
                        other,
                        other,
                        checked(said.content()))
                .get(0);
        audit.record(parties.caller(), Audit.Kind.SUGGESTION, "commented on", suggestion.id());
        return added;
    }

    /** Resolves the replies to it too. */
    public Comment resolve(Caller caller, String suggestionId, String commentId) {
        long suggestion = search.one(Parties.of(sides, caller, Permission.EDIT), suggestionId)
                .id();
        long id = Texts.asId(commentId).orElse(0L);
        sql.update("""
                with recursive thread as (
                    select id from suggestion_comment where suggestion_id = ? and id = ?
                    union select c.id from suggestion_comment c join thread on c.reply_to = thread.id where c.suggestion_id = ?)
                update suggestion_comment set resolved_by = ?, resolved_at = ? where id = any(array(table thread)) and resolved_by is null""", suggestion, id, suggestion, caller.account() + "/" + caller.name(), clock.instant());
        Comment resolved = sql.first(
                        "select * from suggestion_comment where suggestion_id = ? and id = ?",
                        Comments::comment,
                        suggestion,
                        id)
                .orElseThrow(() -> Refusal.notFound("comment", commentId));
        audit.record(caller, Audit.Kind.SUGGESTION, "resolved a comment on", suggestion);
        return resolved;
    }

    /** Oldest first. */
    List<Comment> of(List<Long> suggestionIds) {
        return sql.list(
                "select * from suggestion_comment where suggestion_id = any(?) order by id + 0",
                Comments::comment,
                (Object) Sql.array(suggestionIds));
    }

    void explain(List<Collected> rejected, String sender, String supplier) {
        addAll(
                Sql.numbersOf(rejected, result -> result.suggestion().id()),
                Sql.textsOf(rejected, Collected::message),
                sender,
                supplier);
    }

    void tell(List<Long> suggestionIds, String content, String sender, String supplier) {
        addAll(Sql.numbersOf(suggestionIds, id -> id), Sql.textsOf(suggestionIds, id -> content), sender, supplier);
    }

    static String checked(String content) {
        if (content.isBlank() || content.length() > LONGEST || content.indexOf('\0') >= 0) {
            throw Refusal.invalid("A comment has 1 to 10,000 characters, none of them U+0000");
        }
        return content;
    }

    private void addAll(@Nullable Long[] suggestionIds, @Nullable String[] contents, String sender, String supplier) {
        if (suggestionIds.length > 0) {
            sql.update(
                    "insert into suggestion_comment (at, sender, receiver, assignee, suggestion_id, content) select ?, ?, ?, ?, * from unnest(?::bigint[], ?::text[])",
                    clock.instant(),
                    sender,
                    supplier,
                    supplier,
                    suggestionIds,
                    contents);
        }
    }

    private static Comment comment(ResultSet row) throws SQLException {
        String resolvedBy = row.getString("resolved_by");
        return new Comment(
                row.getString("id"),
                row.getLong("suggestion_id"),
                row.getString("reply_to"),
                row.getString("sender"),
                row.getString("receiver"),
                Sql.instant(row, "at"),
                row.getString("content"),
                resolvedBy == null ? "open" : "resolved",
                row.getString("assignee"),
                resolvedBy);
    }
}
