package io.crossdock.bench.chaos;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.bench.rig.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TrialIT {
    @Test
    void aShortRunBreaksNoPromiseAndItsCheckerCatchesAPlantedFault() throws Exception {
        try (Rig rig = new Rig(Path.of(System.getProperty("crossdock.home")))) {
            Trial.Result result = new Trial(rig).run(1, 11, 600);

            assertThat(result.examples()).isEmpty();
            assertThat(result.plantedFaultCaught()).isTrue();
            assertThat(result.kinds()).hasSize(11);
            assertThat(result.publications()).isGreaterThanOrEqualTo(600);
        }
    }
}
