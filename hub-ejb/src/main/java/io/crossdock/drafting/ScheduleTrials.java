package io.crossdock.drafting;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Problems;
import io.crossdock.scheduling.Cron;
import io.crossdock.scheduling.Schedule;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what a schedule means. */
@ApplicationScoped
public class ScheduleTrials {
    private static final int RUNS_SHOWN = 5;

    public record Described(String words, String zone, List<Instant> next) {}

    @Inject
    Clock clock;

    public Described describe(Caller caller, JsonNode written) {
        caller.require(Permission.READ);
        Schedule schedule = Documents.bind(written, Schedule.class);
        Instant now = clock.instant();
        Problems problems = new Problems();
        schedule.check(now, problems);
        problems.refuseIfAny();
        Cron cron = new Cron(schedule.cron(), schedule.zone());
        return new Described(
                cron.inWords(),
                schedule.zone().equals(ZoneOffset.UTC) ? "UTC" : schedule.zone().getId(),
                Stream.iterate(cron.next(now), Optional::isPresent, run -> run.flatMap(cron::next))
                        .limit(RUNS_SHOWN)
                        .flatMap(Optional::stream)
                        .toList());
    }
}
