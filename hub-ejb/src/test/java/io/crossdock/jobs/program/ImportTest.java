package io.crossdock.jobs.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.jobs.tasks.Task;
import io.crossdock.jobs.tasks.TaskRun;
import io.crossdock.platform.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest {
    private static final Task<Controls.Wait> SCRIPT = new Task<>() {
        @Override
        public String name() {
            return "script";
        }

        @Override
        public Class<Controls.Wait> inputType() {
            return Controls.Wait.class;
        }

        @Override
        public Set<String> codeParameters() {
            return Set.of("code");
        }

        @Override
        public Record run(Controls.Wait input, TaskRun run) {
            return input;
        }
    };

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'name': 'nope'                                                                | tasks[0].name: there is no task 'nope'
            'name': 'script', 'inputParameters': {'a': ['${later.output.x}']}             | inputParameters.a[0]: ${later.output.x} refers to nothing
            'name': 'script', 'inputParameters': {'a': '${step.output.x}'}                | no task 'step' comes before
            'name': 'script', 'inputParameters': {'a': 'x ${workflow.input.other}'}       | userInputs has no 'other'
            'name': 'script', 'inputParameters': {'a': '${workflow.variables.v}'}         | no SET_VARIABLE sets 'v'
            'name': 'script', 'inputParameters': {'a': '${workflow.secrets.v}'}           | workflow has input.KEY
            'name': 'script', 'inputParameters': {'a': '${1 + 1}'}                        | is not a reference
            'name': 'script', 'inputParameters': {'a': '${workflow.input.eans'}           | lacks its closing brace
            'name': 'script', 'inputParameters': {'code': 'file://assets/a.js'}           | the job has no file 'assets/a.js'
            'name': 'script', 'inputParameters': {'code': '${workflow.input.eans}'}       | holds code
            'name': 'script', 'inputParameters': {'apiKey': 'abc'}                        | apiKey: must be ${workflow.globalVariables.KEY}
            'name': 'script', 'retries': 3                                                | retries: unknown key
            'type': 'FORK_JOIN'                                                           | type: must be one of
            'type': 'WAIT', 'inputParameters': {'duration': 'soon'}                       | 'soon' is not a duration
            'type': 'TERMINATE'                                                           | terminationStatus: is required
            'type': 'SWITCH', 'expression': 'x', 'decisionCases': {'a': []}               | inputParameters has no 'x'
            'type': 'DO_WHILE', 'loopCondition': 'iteration < limit'                      | limit
            'type': 'DO_WHILE', 'loopCondition': 'true', 'loopOver': [{'name': 'script', 'taskReferenceName': 'step'}] | no other task has
            """)
    void aFaultIsRefusedWithItsPlace(String task, String reason) {
        assertThatThrownBy(() -> check(task)).isInstanceOf(Refusal.class).hasMessageContaining(reason);
    }

    @Test
    void codeMayHoldWhatLooksLikeAReference() {
        assertThat(check("'name': 'script', 'inputParameters': {'code': 'return `${1 + 1}`'}")
                        .tasks())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a.js", "assets/../../a.js", "/assets/a.js", "assets/..\\a.js", "other/a.js"})
    void aZipEntryOutsideAssetsIsRefusedByName(String entry) throws IOException {
        byte[] zip = zip(entry, new byte[1]);
        assertThatThrownBy(() -> Bundle.read(zip)).hasMessageContaining("'" + entry + "' is neither");
    }

    @Test
    void aZipThatUnpacksToTooMuchIsRefused() throws IOException {
        byte[] zip = zip("assets/zeros", new byte[17 << 20]);
        assertThatThrownBy(() -> Bundle.read(zip)).hasMessageContaining("16 MiB");
    }

    @Test
    void anExportReadsBackAsTheSameVersion() throws IOException {
        Bundle bundle = Bundle.read(zip("assets/lib/a.js", new byte[] {1, 2}));
        ByteArrayOutputStream exported = new ByteArrayOutputStream();
        bundle.writeZip(exported);
        assertThat(Bundle.read(exported.toByteArray()).digest())
                .isEqualTo(bundle.digest())
                .isNotEqualTo(
                        Bundle.read(zip("assets/lib/a.js", new byte[] {1, 3})).digest());
    }

    private static Program check(String task) {
        String job = "{'key': 'job', 'userInputs': [{'key': 'eans'}], 'tasks': [{'taskReferenceName': 'step', " + task
                + "}]}";
        return ProgramCheck.checked(
                Bundle.read(job.replace('\'', '"').getBytes(UTF_8)),
                name -> name.equals(SCRIPT.name()) ? Optional.of(SCRIPT) : Optional.empty());
    }

    private static byte[] zip(String entry, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("job.json"));
            zip.write("{\"key\": \"a\"}".getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry(entry));
            zip.write(content);
        }
        return bytes.toByteArray();
    }
}
