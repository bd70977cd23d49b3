package io.crossdock.scheduling;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;

/** A schedule as definitions write it. The zone is UTC unless given. */
public record Schedule(String cron, ZoneId zone) {
    public Schedule {
        zone = requireNonNullElse(zone, ZoneOffset.UTC);
    }

    public Optional<Instant> next(Instant after) {
        return new Cron(cron, zone).next(after);
    }

    public void check(Instant now, Problems problems) {
        try {
            if (next(now).isEmpty()) {
                problems.at("cron").add("'" + cron + "' names a time that never comes");
            }
        } catch (Refusal e) {
            problems.at("cron").add(e.getMessage());
        }
    }
}
