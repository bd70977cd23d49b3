package io.crossdock.web.console.items;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.exchange.Comments;
import io.crossdock.exchange.SuggestionStatus;
import io.crossdock.exchange.SuggestionView;
import io.crossdock.web.console.Link;
import java.util.List;

/**
 * A suggestion with what its reader may do about it.
 *
 * @param title the suggestion's first text, which tells people more than an identifier does
 */
public record Card(SuggestionView suggestion, boolean editable, String title) {
    static Card of(Caller caller, SuggestionView suggestion) {
        String title = suggestion
                .fields()
                .valueStream()
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .filter(text ->
                        !text.equals(suggestion.identifier()) && text.chars().anyMatch(Character::isLowerCase))
                .findFirst()
                .orElse("");
        return new Card(suggestion, caller.may(Permission.EDIT), title);
    }

    public boolean isOwners() {
        return suggestion.changes() != null;
    }

    public boolean isReviewable() {
        return editable && isOwners() && suggestion.status() == SuggestionStatus.RECEIVED;
    }

    public List<SuggestionView.FieldChange> changes() {
        return requireNonNullElse(suggestion.changes(), List.of());
    }

    public Link link() {
        return Link.to("suggestions", suggestion.id());
    }

    /** The latest comment that is still open. */
    public String remark() {
        return suggestion.comments().stream()
                .filter(comment -> comment.resolvedBy() == null)
                .reduce((earlier, later) -> later)
                .map(Comments.Comment::content)
                .orElse("");
    }
}
