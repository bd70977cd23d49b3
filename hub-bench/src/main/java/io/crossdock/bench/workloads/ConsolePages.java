package io.crossdock.bench.workloads;

import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Figure;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Spread;
import io.crossdock.bench.rig.Console;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Rig;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Every page of the console with a million events and a million items. It finds the pages by following links, as the
 * distributor and as its supplier, and reports the slowest page of each section.
 */
final class ConsolePages implements Workload {
    private static final int SIZE = 1_000_000;
    private static final double BOUND_SECONDS = 0.2;
    private static final Pattern LINK = Pattern.compile("(?:href|hx-get)=\"(/console/[^\"#]*)");
    private static final Pattern DOWNLOAD = Pattern.compile("/(file|export|body|records|report)([/?].*)?$");

    private record Timed(String section, String page, List<Sample> samples) {
        Sample median() {
            return Sample.medianOf(samples);
        }
    }

    @Override
    public String name() {
        return "console";
    }

    @Override
    public boolean isUsual() {
        return false;
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        int size = Math.max(1_000, effort.scaled(SIZE));
        return slowest(rig, BusyHub.fill(rig, size, size), effort);
    }

    static List<Finding> slowest(Rig rig, BusyHub busy, Effort effort) throws Exception {
        Hub hub = rig.hub();
        hub.settle();
        List<Timed> all = new ArrayList<>(walk(hub, hub.console(hub.rest()), "", busy.pages(), effort));
        all.addAll(walk(hub, hub.console(busy.supplier()), "supplier ", List.of(), effort));
        all.forEach(timed -> System.out.printf(
                Locale.ROOT, "  %6.1f ms  %s%n", timed.median().seconds() * 1_000, timed.page()));
        return all.stream()
                .collect(Collectors.groupingBy(Timed::section, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(ConsolePages::finding)
                .toList();
    }

    /** Of the links that differ only in numbers or in their parameters' values, one is followed. */
    private static List<Timed> walk(Hub hub, Console console, String who, List<String> further, Effort effort)
            throws Exception {
        Deque<String> waiting = new ArrayDeque<>(List.of("/console/overview", "/console/overview?period=WEEK"));
        waiting.addAll(further);
        Set<String> shapes = new HashSet<>(Set.of("/console/overview"));
        List<Timed> timed = new ArrayList<>();
        while (!waiting.isEmpty()) {
            String url = waiting.remove();
            LINK.matcher(console.get(url))
                    .results()
                    .map(link -> link.group(1).replace("&amp;", "&"))
                    .filter(link -> !DOWNLOAD.matcher(link).find()
                            && shapes.add(link.replaceAll("=[^&]*", "").replaceAll("\\d+", "N")))
                    .forEach(waiting::add);
            List<Sample> samples = new ArrayList<>();
            for (int pass = 0; pass < effort.warmUps() + effort.passes(); pass++) {
                samples.add(hub.watch(() -> console.get(url)));
            }
            timed.add(
                    new Timed(url.split("[/?]", -1)[2], who + url, samples.subList(effort.warmUps(), samples.size())));
        }
        return timed;
    }

    private static Finding finding(List<Timed> section) {
        Timed slowest = Collections.max(
                section, Comparator.comparingDouble(timed -> timed.median().seconds()));
        return new Finding(
                "slowest of %d under %s: %s".formatted(section.size(), slowest.section(), slowest.page()),
                Spread.of(slowest.samples(), sample -> BOUND_SECONDS / sample.seconds()),
                List.of(new Figure("median", slowest.median().seconds() * 1_000, "ms", slowest.median())));
    }
}
