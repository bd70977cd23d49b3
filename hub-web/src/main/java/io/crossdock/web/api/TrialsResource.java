package io.crossdock.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.accounts.Permission;
import io.crossdock.drafting.ConnectionTrials;
import io.crossdock.drafting.Diffs;
import io.crossdock.drafting.PlanTrials;
import io.crossdock.drafting.ReplyTrials;
import io.crossdock.drafting.ScheduleTrials;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

/** Tries things out. Nothing is saved or delivered. */
@Path("trials")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class TrialsResource {
    @Inject
    Call call;

    @Inject
    ConnectionTrials connections;

    @Inject
    ScheduleTrials schedules;

    @Inject
    PlanTrials plans;

    @Inject
    ReplyTrials replies;

    @Inject
    Diffs diffs;

    @POST
    @Path("connection")
    @Operation(
            summary = "Test a connection that is not saved",
            needs = Permission.ADMINISTER,
            takes = Operation.Document.class)
    public ConnectionTrials.Tested unsavedConnection() {
        return connections.unsaved(call.caller(), call.jsonOrYaml());
    }

    @POST
    @Path("connection/{name}")
    @Operation(summary = "Test a connection", needs = Permission.OPERATE)
    public ConnectionTrials.Tested savedConnection(@PathParam("name") String name) {
        return connections.saved(call.caller(), name);
    }

    @POST
    @Path("schedule")
    @Operation(
            summary = "Word a schedule, and list its next runs",
            needs = Permission.READ,
            takes = Operation.Document.class)
    public ScheduleTrials.Described schedule() {
        return schedules.describe(call.caller(), call.jsonOrYaml());
    }

    @POST
    @Path("plans")
    @Operation(
            summary = "Try a subscription's plans on real records",
            needs = Permission.INSPECT,
            takes = Operation.Document.class,
            with = "subscription")
    public Page<PlanTrials.PlanTrial> plans() {
        return Page.whole(plans.of(call.caller(), call.query("subscription"), call.jsonOrYaml()));
    }

    @POST
    @Path("reply/{subscription}")
    @Operation(
            summary = "Try a plan's response mapping on a reply",
            needs = Permission.INSPECT,
            takes = Operation.Bytes.class,
            with = "plan")
    public ReplyTrials.ReplyTrial reply(@PathParam("subscription") String subscription) {
        return replies.saved(call.caller(), subscription, call.query("plan"), new String(call.document(), UTF_8));
    }

    @POST
    @Path("definitions")
    @Operation(
            summary = "Show what definitions would change",
            needs = Permission.ADMINISTER,
            takes = Operation.Document.class)
    public Page<Diffs.Diff> diff() {
        return Page.whole(diffs.of(call.caller(), call.jsonOrYaml()));
    }
}
