package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.exchange.Comments;
import io.crossdock.exchange.Decision;
import io.crossdock.exchange.Reviews;
import io.crossdock.exchange.SuggestionFilter;
import io.crossdock.exchange.SuggestionStatus;
import io.crossdock.exchange.SuggestionView;
import io.crossdock.exchange.Suggestions;
import io.crossdock.exchange.Verdict;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

@Path("suggestions")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class SuggestionsResource {
    @Inject
    Call call;

    @Inject
    Suggestions suggestions;

    @Inject
    Reviews reviews;

    @Inject
    Comments comments;

    @GET
    @Operation(
            summary = "List suggestions, newest first",
            needs = Permission.INSPECT,
            with = {"table", "supplier", "sending", "item", "status"})
    public Page<SuggestionView> list() {
        SuggestionFilter filter = new SuggestionFilter(
                call.query("table"),
                call.query("supplier"),
                call.query("sending"),
                call.query("item"),
                call.query("status", SuggestionStatus.class).orElse(null));
        return suggestions.list(call.caller(), filter, call.paging());
    }

    @GET
    @Path("{id: \\d+}")
    @Operation(summary = "Show a suggestion", needs = Permission.INSPECT)
    public SuggestionView get(@PathParam("id") String id) {
        return suggestions.get(call.caller(), id);
    }

    @POST
    @Path("{id}/accept")
    @Operation(summary = "Accept a suggestion, or some of its fields", needs = Permission.EDIT, takes = Verdict.class)
    public SuggestionView accept(@PathParam("id") String id) {
        reviews.decide(call.caller(), id, Decision.ACCEPTED, call.body(Verdict.class));
        return get(id);
    }

    @POST
    @Path("{id}/decline")
    @Operation(summary = "Decline a suggestion, or some of its fields", needs = Permission.EDIT, takes = Verdict.class)
    public SuggestionView decline(@PathParam("id") String id) {
        reviews.decide(call.caller(), id, Decision.DECLINED, call.body(Verdict.class));
        return get(id);
    }

    @POST
    @Path("accept")
    @Operation(summary = "Accept many suggestions", needs = Permission.EDIT, takes = Reviews.Bulk.class)
    public Reviews.Reviewed acceptMany() {
        return reviews.decide(call.caller(), Decision.ACCEPTED, call.body(Reviews.Bulk.class));
    }

    @POST
    @Path("decline")
    @Operation(summary = "Decline many suggestions", needs = Permission.EDIT, takes = Reviews.Bulk.class)
    public Reviews.Reviewed declineMany() {
        return reviews.decide(call.caller(), Decision.DECLINED, call.body(Reviews.Bulk.class));
    }

    @POST
    @Path("{id}/comments")
    @Operation(
            summary = "Comment on a suggestion",
            needs = Permission.EDIT,
            takes = Comments.Said.class,
            gives = Comments.Comment.class,
            status = 201)
    public Response comment(@PathParam("id") String id) {
        return Answers.created(comments.add(call.caller(), id, call.body(Comments.Said.class)));
    }

    @POST
    @Path("{id}/comments/{comment}/resolve")
    @Operation(summary = "Resolve a comment and its replies", needs = Permission.EDIT)
    public Comments.Comment resolve(@PathParam("id") String id, @PathParam("comment") String comment) {
        return comments.resolve(call.caller(), id, comment);
    }
}
