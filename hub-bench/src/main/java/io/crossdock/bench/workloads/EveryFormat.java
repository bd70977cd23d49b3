package io.crossdock.bench.workloads;

import io.crossdock.bench.libraries.Codec;
import io.crossdock.bench.libraries.HubCodec;
import io.crossdock.bench.libraries.Library;
import io.crossdock.bench.measure.Check;
import io.crossdock.bench.measure.Effort;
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
import java.util.stream.IntStream;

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
        Race race = new Race(effort);
        List<Finding> findings = new ArrayList<>();
        for (Library library : Library.all()) {
            Codec hub = new HubCodec(library.mediaType());
            int large = Math.min(effort.scaled(Publish.ROWS), library.mostRows());
            for (int rows : IntStream.of(SMALL, large).distinct().toArray()) {
                ProductFile file = ProductFile.write(rig, library, rows);
                CodecPasses passes = new CodecPasses(file, rig.file("written"), Math.max(1, large / 5 / rows));
                String name = library.title() + " %s, " + rows + " rows";
                Finding in = race.against(
                        name.formatted("in"),
                        passes.reading("hub", hub),
                        passes.reading("library", library),
                        ALLOWANCE);
                Finding out = race.against(
                        name.formatted("out"),
                        passes.writing("hub", hub),
                        passes.writing("library", library),
                        ALLOWANCE);
                Hub server = rig.hub();
                String topic = ProductFile.defineTopic(rig);
                findings.add(in.with(race.alone(
                        new Side("REST", rows, "rows", () -> server.time(() -> file.publish(server, topic))))));
                findings.add(out.with(race.alone(
                        new Side("REST", rows, "rows", () -> download(server, topic, file, rig.file("downloaded"))))));
                Files.delete(file.path());
            }
        }
        return findings;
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
