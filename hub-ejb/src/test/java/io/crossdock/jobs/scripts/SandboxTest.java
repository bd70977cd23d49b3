package io.crossdock.jobs.scripts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.jobs.tasks.LogLine;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.scheduling.Lease;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SandboxTest {
    @TempDir
    Path folder;

    private final List<LogLine> log = new ArrayList<>();
    private final Map<String, Script.Source> resources = new HashMap<>();
    private Duration timeout = Duration.ofSeconds(60);
    private Script.Response response = Script.Response.INLINE;
    private Runnable heartbeat = () -> {};

    @Test
    void aScriptReadsItsDataAndReturnsJson() throws IOException {
        assertThat(run(
                        "return {twice: data.n * 2, list: [data.text], none: undefined}",
                        "{\"n\": 1.5, \"text\": \"é😀\"}"))
                .isEqualTo("{\"twice\":3,\"list\":[\"é😀\"]}");
    }

    @Test
    void aNumberThatWouldBeRoundedArrivesAsText() throws IOException {
        resource("[12345678901234567890.12, 0.1]", Script.Form.JSON);
        assertThat(run("return [data.big, resources.r, [...each('r')]]", "{\"big\": 9007199254740993}"))
                .isEqualTo(
                        "[\"9007199254740993\",[\"12345678901234567890.12\",0.1],[\"12345678901234567890.12\",0.1]]");
    }

    @Test
    void aGeneratorStreamsAResourceOfManyPagesIntoTheResult() throws IOException {
        String array = Json.write(IntStream.range(0, 5_000)
                .mapToObj(i -> Map.of("text", List.of("😀".repeat(i % 20) + i)))
                .toList());
        resource(array, Script.Form.JSON);
        assertThat(run("return {all: each('r')}", "{}")).isEqualTo("{\"all\":" + array + "}");
        assertThat(run("return resources.r", "{}")).isEqualTo(array);
    }

    @Test
    void aTextForAFileIsWrittenAsItStands() throws IOException {
        String text = "a" + "😀".repeat(70_000);
        resource(text, Script.Form.TEXT);
        response = Script.Response.FILE;
        assertThat(run("return resources.r", "{}")).isEqualTo(text);
    }

    @Test
    void aScriptHasNothingOfTheHostAndNothingOfAnEarlierScript() throws IOException {
        run("globalThis.left = 1; return 1", "{}");
        assertThat(run(
                        "return ['Java', 'java_invoke', 'Javy', 'host', 'require', 'fetch', 'std', 'os', 'process', 'left'].filter(name => name in globalThis)",
                        "{}"))
                .isEqualTo("[]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            let a = 1;\\nthrow new Error('no EAN')                        | Error: no EAN (line 2)
            return (                                                      | SyntaxError
            1 + 1                                                         | returned nothing
            return each('other')                                          | no resource 'other'
            return 'x'.repeat(5 << 20)                                    | limited to 4 MiB
            const deeper = (n) => deeper(n + 1) + 1; return deeper(0)     | The script failed
            const all = []; for (;;) all.push(new Uint8Array(1 << 20))    | memory limit of 128 MiB
            """)
    void aFaultyScriptFailsWithItsReason(String code, String reason) {
        assertThatThrownBy(() -> run(code.replace("\\n", "\n"), "{}"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"for (;;) {}", "for (;;) try { for (;;) {} } catch {}", "return /(a+)+b/.test('a'.repeat(99))"})
    void anEndlessScriptIsStopped(String code) {
        timeout = Duration.ofMillis(400);
        assertThatThrownBy(() -> run(code, "{}")).hasMessageContaining("past its limit of 400ms");
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("script"));
    }

    @Test
    void aCancelledScriptIsStopped() {
        heartbeat = () -> {
            throw new Lease.Lost();
        };
        assertThatThrownBy(() -> run("for (;;) {}", "{}")).isInstanceOf(Lease.Lost.class);
    }

    @Test
    void theConsoleWritesABoundedLog() throws IOException {
        run("for (let i = 0; i < 1500; i++) console.warn('line', {i}); return 0", "{}");
        assertThat(log)
                .hasSize(1_001)
                .first()
                .isEqualTo(new LogLine(LogLine.Type.WARNING, "SCRIPT_LOG", "line {\"i\":0}", List.of()));
    }

    @Test
    void anElementThatWouldFillTheHubsHeapIsRefused() throws IOException {
        resource(Json.write(List.of(Collections.nCopies(17, "x".repeat(1 << 20)))), Script.Form.JSON);

        assertThatThrownBy(() -> run("return [...each('r')].length", "{}")).hasMessageContaining("larger than 16 MiB");
    }

    @Test
    void oneAccountNeverGetsEverySeat() {
        Seats seats = new Seats(2);
        assertThat(List.of(seats.take(1), seats.take(1), seats.take(2), seats.take(3)))
                .containsExactly(true, false, true, false);
        seats.leave(1);
        assertThat(seats.take(3)).isTrue();
    }

    private void resource(String content, Script.Form form) throws IOException {
        resources.put("r", new Script.Source(Files.writeString(folder.resolve("r"), content), form));
    }

    private String run(String code, String data) throws IOException {
        StringWriter result = new StringWriter();
        Sandbox.run(
                new Script(code, Json.read(data, JsonNode.class), resources, response, timeout),
                result,
                log::add,
                heartbeat);
        return result.toString();
    }
}
