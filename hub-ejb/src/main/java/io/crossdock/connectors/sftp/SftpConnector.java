package io.crossdock.connectors.sftp;

import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.files.FileConnector;
import io.crossdock.platform.Problems;
import io.crossdock.records.formats.Formats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;

/** The connection type {@code sftp}. */
@ApplicationScoped
public class SftpConnector extends FileConnector<SftpSettings> {
    /** For the container's proxy. */
    protected SftpConnector() {
        this(new Formats(List.of()));
    }

    @Inject
    SftpConnector(Formats formats) {
        super(formats);
    }

    @Override
    public String type() {
        return "sftp";
    }

    @Override
    public Class<SftpSettings> settingsType() {
        return SftpSettings.class;
    }

    @Override
    public Set<String> secretSettings() {
        return Set.of("password", "privateKey", "passphrase");
    }

    @Override
    public void check(SftpSettings settings, Reach reach, Problems problems) {
        settings.check(reach, problems);
    }

    @Override
    public String probe(SftpSettings settings, Reach reach) {
        visit(settings, reach, folder -> folder.sftp().openDir(folder.root()).close());
        return "Logged in, and opened the folder.";
    }

    @Override
    public void deliver(SftpSettings settings, Reach reach, Delivery delivery) {
        visit(settings, reach, folder -> deliverTo(new RemoteShelf(folder), delivery));
    }

    @Override
    public void fetch(SftpSettings settings, Reach reach, Fetch fetch) {
        visit(settings, reach, folder -> takeFrom(new RemoteInbox(folder), fetch));
    }

    private static void visit(SftpSettings settings, Reach reach, IOConsumer<RemoteFolder> work) {
        try (Login login = new Login(settings)) {
            work.accept(new RemoteFolder(login.open(reach), settings.path()));
        } catch (IOException e) {
            throw failure(settings, e);
        } catch (UncheckedIOException e) {
            throw failure(settings, requireNonNull(e.getCause()));
        }
    }

    private static ConnectorFailure failure(SftpSettings settings, IOException cause) {
        return new ConnectorFailure(
                "SFTP " + settings.host() + ":" + settings.port() + ", folder '" + settings.path() + "': "
                        + cause.getMessage(),
                cause);
    }
}
