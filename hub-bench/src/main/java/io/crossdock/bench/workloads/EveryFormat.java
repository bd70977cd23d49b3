package io.crossdock.bench.workloads;

import io.crossdock.bench.libraries.Codec;
import io.crossdock.bench.libraries.HubCodec;
import io.crossdock.bench.libraries.Library;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
import io.crossdock.bench.measure.Figure;
import io.crossdock.bench.measure.Finding;
import io.crossdock.bench.measure.Race;
import io.crossdock.bench.measure.Sample;
import io.crossdock.bench.measure.Side;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Each format, in and out, small and large: the hub may take twice as long as the bare library. */
final class EveryFormat implements Workload {
    private static final int SMALL = 1_000;
    private static final int ALLOWANCE = 2;

    @Override
    public String name() {
        return "formats";
    }

    @Override
    public List<Finding> run(Rig rig, Effort effort) throws Exception {
        List<Finding> findings = new ArrayList<>();
        for (Library library : Library.all()) {
            int large = Math.min(effort.scaled(Publish.ROWS), library.mostRows());
            int repeats = Math.max(1, large / 5 / SMALL / library.slowness());
            findings.addAll(measure(rig, new Race(effort), library, SMALL, repeats));
            if (large > SMALL) {
                // The small file has warmed the same code.
                Effort brief = new Effort(Math.max(1, effort.passes() / library.slowness()), 0, effort.size());
                findings.addAll(measure(rig, new Race(brief), library, large, 1));
            }
        }
        return findings;
    }

    private static List<Finding> measure(Rig rig, Race race, Library library, int rows, int repeats) throws Exception {
        Codec hub = new HubCodec(library.mediaType());
        ProductFile file = ProductFile.write(rig, library, rows);
        CodecPasses passes = new CodecPasses(file, rig.file("written"), repeats);
        String name = library.title() + " %s, " + rows + " rows";
        Finding in = race.against(
                name.formatted("in"), passes.reading("hub", hub), passes.reading("library", library), ALLOWANCE);
        Finding out = race.against(
                name.formatted("out"), passes.writing("hub", hub), passes.writing("library", library), ALLOWANCE);

        Hub server = rig.hub();
        String topic = ProductFile.defineTopic(rig);
        Figure published =
                race.alone(new Side("REST", rows, "rows", () -> server.time(() -> file.publish(server, topic))));
        Figure downloaded =
                race.alone(new Side("REST", rows, "rows", () -> download(server, topic, file, rig.file("downloaded"))));
        Files.delete(file.path());
        return List.of(in.with(published), out.with(downloaded));
    }

    private static Sample download(Hub hub, String topic, ProductFile published, Path copy) throws Exception {
        Library format = published.format();
        Sample sample = hub.time(() ->
                hub.rest().download("/topics/" + topic + "/records", format.mediaType(), in -> Files.copy(in, copy)));
        Check.equal("the downloaded file", published.content(), format.checksum(copy));
        Files.delete(copy);
        return sample;
    }
}
