package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.client.HubClient;
import io.crossdock.client.Request;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: the hub, and the choice between JSON and a view for people. */
@Command(sortOptions = false, abbreviateSynopsis = true)
abstract class HubCommand implements Callable<Integer> {
    static final String DEFAULT_URL = "http://127.0.0.1:8080";

    /** Short, because a person is waiting to hear that the hub is down. */
    private static final Duration RETRY_FOR = Duration.ofMillis(1_500);

    @Spec
    CommandSpec spec;

    private @Nullable HubClient hub;
    private Exit exit = Exit.DONE;

    abstract void run() throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        run();
        // An open client holds the JVM's exit up.
        if (hub != null) {
            hub.close();
        }
        return exit.code;
    }

    final HubClient hub() {
        if (hub == null) {
            String key = setting("HUB_API_KEY")
                    .orElseThrow(() -> new IllegalArgumentException(
                            "Set HUB_API_KEY to an API key. A hub prints its first one when it first starts."));
            setting("HUB_CA_FILE").map(Path::of).ifPresent(Trust::only);
            hub = new HubClient(url(), key, RETRY_FOR);
        }
        return hub;
    }

    final boolean wantsJson() {
        return ((Main) spec.root().userObject()).json;
    }

    final void show(JsonNode answer, Consumer<JsonNode> forPeople) {
        if (wantsJson()) {
            Terminal.printJson(answer);
        } else {
            forPeople.accept(answer);
        }
    }

    /** Makes a call, and shows these members of its answer. */
    final void show(Request request, String... members) {
        show(hub().call(request), answer -> View.members(answer, members));
    }

    final void delete(String... path) {
        hub().call(Request.delete(path));
        if (!wantsJson()) {
            Terminal.print("Removed " + path[path.length - 1]);
        }
    }

    /** Lets the command run on, and decides its exit code. */
    final void endWith(Exit code, String why) {
        Terminal.note(why);
        exit = code;
    }

    private static URI url() {
        try {
            return new URI(setting("HUB_URL").orElse(DEFAULT_URL));
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException("HUB_URL is not an address: " + e.getReason(), e);
        }
    }

    private static Optional<String> setting(String name) {
        return Optional.ofNullable(System.getenv(name)).map(String::strip).filter(value -> !value.isEmpty());
    }
}
