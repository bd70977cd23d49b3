package io.crossdock.connectors.folder;

import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.files.FileConnector;
import io.crossdock.connectors.files.RelativePaths;
import io.crossdock.platform.Problems;
import io.crossdock.records.formats.Formats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;

/** The connection type {@code folder}. */
@ApplicationScoped
public class FolderConnector extends FileConnector<FolderSettings> {
    /** For the container's proxy. */
    protected FolderConnector() {
        this(new Formats(List.of()));
    }

    @Inject
    FolderConnector(Formats formats) {
        super(formats);
    }

    @Override
    public String type() {
        return "folder";
    }

    @Override
    public Class<FolderSettings> settingsType() {
        return FolderSettings.class;
    }

    @Override
    public Set<String> secretSettings() {
        return Set.of();
    }

    @Override
    public void check(FolderSettings settings, Reach reach, Problems problems) {
        RelativePaths.check(settings.path(), problems.at("path"));
    }

    @Override
    public String probe(FolderSettings settings, Reach reach) {
        try {
            return Files.isWritable(AccountFolder.open(settings, reach).path())
                    ? "The folder is there, and the hub may write to it."
                    : "The folder is there, but the hub may not write to it.";
        } catch (IOException e) {
            throw failure(settings, e);
        }
    }

    @Override
    public void deliver(FolderSettings settings, Reach reach, Delivery delivery) {
        try {
            deliverTo(new LocalShelf(AccountFolder.open(settings, reach)), delivery);
        } catch (IOException e) {
            throw failure(settings, e);
        }
    }

    @Override
    public void fetch(FolderSettings settings, Reach reach, Fetch fetch) {
        try {
            takeFrom(new LocalInbox(AccountFolder.open(settings, reach)), fetch);
        } catch (IOException e) {
            throw failure(settings, e);
        } catch (UncheckedIOException e) {
            throw failure(settings, requireNonNull(e.getCause()));
        }
    }

    private static ConnectorFailure failure(FolderSettings settings, IOException cause) {
        return new ConnectorFailure("Folder " + settings.path() + ": " + AccountFolder.explain(cause), cause);
    }
}
