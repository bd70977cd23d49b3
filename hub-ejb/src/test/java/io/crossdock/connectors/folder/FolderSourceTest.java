package io.crossdock.connectors.folder;

import static io.crossdock.connectors.Fixtures.FORMATS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.connectors.Source;
import io.crossdock.connectors.files.InboxContract;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FolderSourceTest extends InboxContract<FolderSettings> {
    @BeforeEach
    void setRoot() {
        System.setProperty("HUB_FILES", root.toString());
    }

    @AfterEach
    void clearRoot() {
        System.clearProperty("HUB_FILES");
    }

    @Override
    protected Source<FolderSettings> source() {
        return new FolderConnector(FORMATS);
    }

    @Override
    protected FolderSettings settings() {
        return new FolderSettings("inbox");
    }

    @Override
    protected FolderSettings brokenSettings() throws IOException {
        Files.createSymbolicLink(root.resolve("main/link"), Files.createDirectory(root.resolve("acme")));
        return new FolderSettings("link");
    }

    @Override
    protected AutoCloseable breakMidway() {
        fetch.afterEachRow = () -> {
            throw new UncheckedIOException(new IOException("Input/output error"));
        };
        return () -> fetch.afterEachRow = () -> {};
    }

    @Test
    void aDoneFolderThatLeadsOutOfTheAccountsRootIsNotUsed() throws IOException {
        Path other = Files.createDirectory(root.resolve("acme"));
        Files.createSymbolicLink(inbox.resolve("done"), other);
        arrive("a.csv", 10, "A");

        assertThatThrownBy(this::run).hasMessageContaining("leads out");
        assertThat(other).isEmptyDirectory();
    }
}
