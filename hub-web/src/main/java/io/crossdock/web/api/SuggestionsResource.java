package io.crossdock.web.api;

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
    public SuggestionView get(@PathParam("id") String id) {
        return suggestions.get(call.caller(), id);
    }

    @POST
    @Path("{id}/accept")
    public SuggestionView accept(@PathParam("id") String id) {
        reviews.decide(call.caller(), id, Decision.ACCEPTED, call.body(Verdict.class));
        return get(id);
    }

    @POST
    @Path("{id}/decline")
    public SuggestionView decline(@PathParam("id") String id) {
        reviews.decide(call.caller(), id, Decision.DECLINED, call.body(Verdict.class));
        return get(id);
    }

    @POST
    @Path("accept")
    public Reviews.Reviewed acceptMany() {
        return reviews.decide(call.caller(), Decision.ACCEPTED, call.body(Reviews.Bulk.class));
    }

    @POST
    @Path("decline")
    public Reviews.Reviewed declineMany() {
        return reviews.decide(call.caller(), Decision.DECLINED, call.body(Reviews.Bulk.class));
    }

    @POST
    @Path("{id}/comments")
    public Response comment(@PathParam("id") String id) {
        return Answers.created(comments.add(call.caller(), id, call.body(Comments.Said.class)));
    }

    @POST
    @Path("{id}/comments/{comment}/resolve")
    public Comments.Comment resolve(@PathParam("id") String id, @PathParam("comment") String comment) {
        return comments.resolve(call.caller(), id, comment);
    }
}
