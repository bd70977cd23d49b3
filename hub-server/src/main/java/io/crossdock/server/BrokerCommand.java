package io.crossdock.server;

import io.crossdock.broker.BrokerUser;
import io.crossdock.broker.Database;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "broker",
        description =
                "Runs a broker alone, for nodes that share HUB_DB_URL. A second one on the same --data is its backup.")
final class BrokerCommand extends FolderCommand {
    @Mixin
    private Listening listening;

    @Override
    void run() throws Exception {
        CompletableFuture<Boolean> stopRequested = new CompletableFuture<>();
        Signals.onStop(() -> stopRequested.complete(true));
        Listener listener = Listener.at(listening.broker(), Tls.configured());
        Database keys = Services.externalDatabase()
                .orElseThrow(() -> new StartFailure("Set HUB_DB_URL: the broker checks API keys there."));
        BrokerUser user = Services.externalBrokerUser();
        Ports.requireFree(listener.address(), "--jms-port");
        DataFolder data = DataFolder.at(dataPath);
        logTo(data);
        out.println("Waiting for the journal in " + data.root() + ", which one broker holds at a time.");
        CompletableFuture<EmbeddedBroker> started = CompletableFuture.supplyAsync(
                () -> EmbeddedBroker.start(data, listener, keys, user),
                task -> new Thread(task, "broker-start").start());
        CompletableFuture.anyOf(started, stopRequested).get();
        if (started.isDone()) {
            try (EmbeddedBroker broker = started.get()) {
                out.println("The broker is ready at " + broker.publicUrl());
                // Artemis stops itself on a disk error, and whoever runs it should then start it again.
                while (!stopRequested.isDone()) {
                    if (!broker.server().isStarted()) {
                        throw new StartFailure("The broker has failed.");
                    }
                    Thread.sleep(200);
                }
            }
        }
        out.println("The broker has stopped.");
    }
}
