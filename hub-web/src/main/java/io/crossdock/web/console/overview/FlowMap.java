package io.crossdock.web.console.overview;

import io.crossdock.monitoring.Health;
import io.crossdock.operations.Overviews;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Tone;
import io.crossdock.web.console.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The map: a lane for each topic, from its publications to its subscriptions. A large hub shows its worst parts. */
public record FlowMap(List<Overviews.Lane> all) {
    private static final int LANES = 25;
    private static final int NODES = 12;

    public List<Overviews.Lane> lanes() {
        return worst(
                all,
                LANES,
                lane -> Stream.concat(lane.publications().stream(), lane.subscriptions().stream())
                        .map(Health::state)
                        .min(Comparator.naturalOrder())
                        .orElse(Health.State.UNUSED));
    }

    public static List<Health> nodes(List<Health> side) {
        return worst(side, NODES, Health::state);
    }

    /** An SVG path in a square of 100, between the middle of one side and one of {@code count} rows on the other. */
    public static String edge(Health.Kind kind, int row, int count) {
        double end = (row + 0.5) * 100 / count;
        boolean inward = kind == Health.Kind.PUBLICATION;
        return String.format(
                Locale.ROOT, "M0 %1$.1f C55 %1$.1f 45 %2$.1f 100 %2$.1f", inward ? end : 50, inward ? 50 : end);
    }

    public static Tone tone(Health health) {
        return switch (health.state()) {
            case BLOCKED, FAILED, RETRYING -> Tone.BAD;
            case HELD, LATE, WITH_ERRORS -> Tone.WARNING;
            case WORKING -> Tone.BUSY;
            case HEALTHY -> Tone.GOOD;
            case PAUSED, DISABLED, WAITING, UNUSED -> Tone.QUIET;
        };
    }

    public static Link definition(Health health) {
        return Link.to("setup", word(health) + "s", health.name());
    }

    public static Link events(Health health) {
        return health.eventId() == null
                ? Link.to("events").with(word(health), health.name())
                : Link.to("events", health.eventId());
    }

    /** Of something that is counted only up to a point. */
    public static String count(long number, String noun) {
        return (number >= Health.MOST ? "at least " : "") + Words.count(number, noun);
    }

    private static String word(Health health) {
        return health.kind().name().toLowerCase(Locale.ROOT);
    }

    /** As long as all fit, each keeps its place. */
    private static <T> List<T> worst(List<T> things, int most, Function<T, Health.State> state) {
        return things.size() <= most
                ? things
                : things.stream()
                        .sorted(Comparator.comparing(state))
                        .limit(most)
                        .toList();
    }
}
