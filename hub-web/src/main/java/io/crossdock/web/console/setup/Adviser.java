package io.crossdock.web.console.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.drafting.PlanTrials;
import io.crossdock.drafting.References;
import io.crossdock.drafting.ReplyTrials;
import io.crossdock.drafting.ScheduleTrials;
import io.crossdock.platform.Json;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.controls.Advice;
import io.crossdock.web.console.controls.Control;
import io.crossdock.web.console.controls.Rows;
import io.crossdock.web.console.controls.Spot;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks the hub what it makes of a form as it stands. */
@ApplicationScoped
class Adviser {
    enum Moment {
        /** The page must be quick, so the plans are tried once it is there. */
        OPENING,
        TYPING,
        SENT
    }

    @Inject
    ScheduleTrials schedules;

    @Inject
    PlanTrials plans;

    @Inject
    ReplyTrials replies;

    /** @param name of the saved definition, if there is one */
    void advise(Caller caller, Kind kind, @Nullable String name, Draft draft, Moment moment) {
        if (kind != Kind.SUBSCRIPTIONS || moment == Moment.OPENING) {
            draft.root().sheet().advise(new Answers(caller, name, Control.none(), List.of(), "", moment));
            return;
        }
        JsonNode subscription = draft.read("trial");
        List<PlanTrials.PlanTrial> trials = List.of();
        String obstacle = "";
        try {
            trials = subscription.has("plans") ? plans.of(caller, name, subscription) : List.of();
        } catch (Refusal refusal) {
            obstacle = "The preview is back once what is marked has been corrected.";
            if (refusal.details() instanceof Problems.Details details
                    && details.problems().stream()
                            .allMatch(problem -> problem.path().startsWith("plans"))) {
                draft.reject(refusal, "trial.");
            } else {
                obstacle = "Choose the topic and the connection to see a preview.";
            }
        }
        draft.root().sheet().advise(new Answers(caller, name, subscription, trials, obstacle, moment));
    }

    private final class Answers implements Advice {
        private final Caller caller;
        private final @Nullable String name;
        private final JsonNode subscription;
        private final List<PlanTrials.PlanTrial> trials;
        private final String obstacle;
        private final Moment moment;

        Answers(
                Caller caller,
                @Nullable String name,
                JsonNode subscription,
                List<PlanTrials.PlanTrial> trials,
                String obstacle,
                Moment moment) {
            this.caller = caller;
            this.name = name;
            this.subscription = subscription;
            this.trials = trials;
            this.obstacle = obstacle;
            this.moment = moment;
        }

        @Override
        public boolean isUpdate() {
            return moment == Moment.TYPING;
        }

        @Override
        public boolean rechecks(Spot field) {
            return isUpdate() && field.name().startsWith(field.top("plans").name());
        }

        @Override
        public Said<ScheduleTrials.Described> schedule(Spot note) {
            String cron = note.parent().at("cron").text();
            String zone = note.parent().at("zone").text().strip();
            ObjectNode schedule =
                    Json.MAPPER.createObjectNode().put("cron", cron).put("zone", zone.isEmpty() ? null : zone);
            return cron.isBlank() ? Said.nothing() : Said.of(() -> schedules.describe(caller, schedule));
        }

        @Override
        public List<String> fields(Spot note) {
            return Parts.fields(note).map(References::to).toList();
        }

        @Override
        public Said<PlanTrials.PlanTrial> preview(Spot note) {
            List<Spot> rows = Rows.of(note.top("plans"));
            return trials.stream()
                    .filter(trial -> trial.index() >= 0
                            && note.name().startsWith(rows.get(trial.index()).name() + "."))
                    .findFirst()
                    .map(trial -> new Said<>(trial, ""))
                    .orElse(new Said<>(null, moment == Moment.OPENING ? "Loading…" : obstacle));
        }

        @Override
        public Said<ReplyTrials.ReplyTrial> reply(Spot note) {
            if (note.text().isBlank()) {
                return Said.nothing();
            }
            PlanTrials.PlanTrial plan = preview(note).result();
            return plan == null
                    ? new Said<>(null, obstacle)
                    : Said.of(() -> replies.unsaved(caller, name, subscription, plan.plan(), note.text()));
        }
    }
}
