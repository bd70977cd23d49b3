package io.crossdock.testing;

import java.nio.file.Path;
import org.jboss.arquillian.container.spi.client.container.ContainerConfiguration;
import org.jboss.arquillian.container.spi.client.container.DeployableContainer;
import org.jboss.arquillian.container.spi.client.protocol.ProtocolDescription;
import org.jboss.arquillian.container.spi.client.protocol.metadata.HTTPContext;
import org.jboss.arquillian.container.spi.client.protocol.metadata.ProtocolMetaData;
import org.jboss.arquillian.core.spi.LoadableExtension;
import org.jboss.shrinkwrap.api.Archive;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;

/** The launcher as an Arquillian container. A deployment costs a boot, so the first one serves every test class. */
public class LauncherContainer implements DeployableContainer<LauncherContainer.NoConfiguration> {
    private final TestHub hub = TestHub.SHARED;
    /** Arquillian makes a new container for each class that a JVM is handed. */
    private static boolean attempted;

    public static class Extension implements LoadableExtension {
        @Override
        public void register(ExtensionBuilder builder) {
            builder.service(DeployableContainer.class, LauncherContainer.class);
        }
    }

    public static class NoConfiguration implements ContainerConfiguration {
        @Override
        public void validate() {}
    }

    @Override
    public Class<NoConfiguration> getConfigurationClass() {
        return NoConfiguration.class;
    }

    @Override
    public ProtocolDescription getDefaultProtocol() {
        return new ProtocolDescription("Local");
    }

    @Override
    public ProtocolMetaData deploy(Archive<?> archive) {
        if (!attempted) {
            attempted = true;
            Path war = Path.of(hub.launcher().data() + ".war");
            archive.as(ZipExporter.class).exportTo(war.toFile(), true);
            hub.start(war);
        }
        if (!hub.launcher().isRunning()) {
            throw new IllegalStateException(
                    "The hub is not running:\n" + hub.launcher().output());
        }
        return new ProtocolMetaData()
                .addContext(new HTTPContext(hub.url().getHost(), hub.url().getPort()));
    }

    @Override
    public void undeploy(Archive<?> archive) {
        // It stays for the next class, and ends with the JVM.
    }
}
