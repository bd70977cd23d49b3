package io.crossdock.bench.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Warms sides up, and runs them in turn so that a change in the machine's speed reaches both. */
public final class Race {
    /** Ten times the size may take twelve times as long. */
    private static final double LINEAR = 12;

    /** A side is steady once a pass beats none before it by more than this. */
    private static final double STEADY = 0.9;

    private final Effort effort;

    public Race(Effort effort) {
        this.effort = effort;
    }

    /** The ratio is above 1 if the hub takes less than {@code allowance} times as long as the other. */
    public Finding against(String name, Side hub, Side other, double allowance) throws Exception {
        System.out.println(" " + name);
        warm(hub);
        warm(other);
        return compare(name, hub, other, allowance);
    }

    /** Both sides run the same code, so the small one warms it. The large one must be ten times its size. */
    public Finding growth(String name, Side large, Side small) throws Exception {
        System.out.println(" " + name);
        warm(small);
        return compare(name, large, small, LINEAR);
    }

    /** The ratio is above 1 if the side takes less than these seconds. */
    public Finding within(String name, Side side, double seconds) throws Exception {
        System.out.println(" " + name);
        warm(side);
        List<Sample> samples = new ArrayList<>();
        for (int pass = 1; pass <= effort.passes(); pass++) {
            samples.add(run("pass " + pass, side));
        }
        return new Finding(
                name, Spread.of(samples, sample -> seconds / sample.seconds()), List.of(side.figure(samples)));
    }

    /** One warm pass of something that is shown for information, and compared with nothing. */
    public Figure alone(Side side) throws Exception {
        warm(side);
        return side.figure(List.of(run("pass 1", side)));
    }

    void warm(Side side) throws Exception {
        double best = Double.POSITIVE_INFINITY;
        for (int pass = 1; pass <= effort.warmUps(); pass++) {
            double seconds = run("warm-up " + pass, side).seconds();
            if (seconds > best * STEADY) {
                return;
            }
            best = seconds;
        }
        if (effort.warmUps() > 0) {
            System.out.println("  " + side.name() + " may not be steady yet; --warm-ups allows more");
        }
    }

    private Finding compare(String name, Side hub, Side other, double allowance) throws Exception {
        List<Sample> ours = new ArrayList<>();
        List<Sample> theirs = new ArrayList<>();
        for (int pass = 1; pass <= effort.passes(); pass++) {
            ours.add(run("pass " + pass, hub));
            theirs.add(run("pass " + pass, other));
        }
        Spread ratio = Spread.of(
                IntStream.range(0, effort.passes()).boxed().toList(),
                pass -> allowance * theirs.get(pass).seconds() / ours.get(pass).seconds());
        return new Finding(name, ratio, List.of(hub.figure(ours), other.figure(theirs)));
    }

    /** Shows progress. */
    public static void print(String label, Figure figure) {
        System.out.printf("  %-10s %s%n", label, figure);
    }

    private static Sample run(String label, Side side) throws Exception {
        Sample sample = side.pass().call();
        print(label, side.figure(List.of(sample)));
        return sample;
    }
}
