package io.crossdock.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TransitionsTest {
    @Test
    void theDiagramInTheManualShowsExactlyTheTransitionsOfADelivery() throws IOException {
        assertThat(drawn("Deliveries")).containsExactlyInAnyOrderElementsOf(allowed(EventType.SUBSCRIPTION));
    }

    @Test
    void theDiagramInTheManualShowsExactlyTheTransitionsOfAPublication() throws IOException {
        assertThat(drawn("Publications")).containsExactlyInAnyOrderElementsOf(allowed(EventType.PUBLICATION));
    }

    private static List<String> drawn(String heading) throws IOException {
        return Files.readAllLines(Path.of("../docs/events.md")).stream()
                .dropWhile(line -> !line.equals("### " + heading))
                .takeWhile(line -> !line.equals("```"))
                .filter(line -> line.contains("-->") && !line.contains("[*]"))
                .map(line -> line.replaceAll(":.*", "").strip())
                .toList();
    }

    private static List<String> allowed(EventType type) {
        return Stream.of(Status.values())
                .flatMap(from -> Stream.of(Status.values())
                        .filter(to -> to != from && Transitions.allow(type, from, to))
                        .map(to -> from + " --> " + to))
                .toList();
    }
}
