package io.crossdock.connectors.folder;

import static io.crossdock.connectors.Fixtures.FORMATS;
import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.into;
import static io.crossdock.connectors.Fixtures.layout;
import static io.crossdock.connectors.Fixtures.problems;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.connectors.Target;
import io.crossdock.connectors.files.FileTargetContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderTargetTest extends FileTargetContract<FolderSettings> {
    @BeforeEach
    void setRoot() {
        System.setProperty("HUB_FILES", files.toString());
    }

    @AfterEach
    void clearRoot() {
        System.clearProperty("HUB_FILES");
    }

    @Override
    protected Target<FolderSettings> target() {
        return new FolderConnector(FORMATS);
    }

    @Override
    protected FolderSettings settings() {
        return new FolderSettings("outbox");
    }

    @Override
    protected FolderSettings brokenSettings() throws IOException {
        Files.writeString(files.resolve("main/file"), "");
        return new FolderSettings("file/below");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../acme", "a/../../acme", "/acme", "..\\acme"})
    void aPathCannotLeaveTheAccountsRoot(String path) {
        FolderSettings outside = new FolderSettings(path);

        assertThat(problems(found -> target().check(outside, MAIN, found))).hasSize(1);
        assertThat(problems(found -> target().check(layout(into(path + "/a.csv")), found)))
                .hasSize(1);
        assertThatThrownBy(() -> target().deliver(outside, MAIN, subscriber.delivery(1, plan, MUG)))
                .hasMessageContaining("leads out");
    }

    @Test
    void aSymbolicLinkCannotLeaveTheAccountsRoot() throws IOException {
        Path other = Files.createDirectory(files.resolve("main2"));
        Files.createSymbolicLink(outbox.resolve("link"), other);
        Files.createSymbolicLink(outbox.resolve("all.csv"), other.resolve("all.csv"));

        assertThatThrownBy(() -> deliver(subscriber.delivery(1, into("link/deeper/a.csv"), MUG)))
                .hasMessageContaining("leads out");
        deliver(subscriber.delivery(2, into("all.csv"), MUG));

        assertThat(other).isEmptyDirectory();
    }
}
