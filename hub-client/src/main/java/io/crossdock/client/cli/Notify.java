package io.crossdock.client.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.client.Notification;
import io.crossdock.client.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(name = "notify", description = "Complete or fail a publication, or acknowledge a pulled event.")
final class Notify extends HubCommand {
    @Parameters(arity = "0..1", paramLabel = "EVENT")
    @Nullable
    String event;

    @Option(
            names = "--publication",
            paramLabel = "NAME",
            description = "In place of an event: open this publication and notify in one step.")
    @Nullable
    String publication;

    @Option(names = "--status", paramLabel = "STATUS", description = "The default is Complete.")
    @Nullable
    String status;

    @Option(names = "--message", paramLabel = "TEXT", description = "Kept in the event's history.")
    @Nullable
    String message;

    @Option(names = "--no-subscribers", description = "Only set the status.")
    boolean withoutSubscribers;

    @Option(names = "--no-error-on-failure", description = "Leave the event open if the hub refuses this.")
    boolean withoutErrorOnFailure;

    @Option(names = "--row-count", paramLabel = "N", description = "Refuse unless the hub holds this many rows.")
    @Nullable
    Long rowCount;

    @Option(names = "--attempt", paramLabel = "N", description = "Refuse unless the event is still at this attempt.")
    @Nullable
    Integer attempt;

    @Mixin
    Publishing.Options options;

    @Mixin
    Waiting waiting;

    @Override
    void run() throws InterruptedException {
        Request request = Request.notification(notification(), options.key);
        JsonNode reply = hub().call(request);
        String id = reply.path("DXEventId").asText();
        if (waiting.asked) {
            show(waiting.await(this, id), Events::summary);
        } else {
            show(reply, accepted -> Terminal.print("Notified event " + id));
        }
    }

    private Notification notification() {
        if ((event == null) == (publication == null)) {
            throw new ParameterException(spec.commandLine(), "Give either an EVENT or --publication");
        }
        Notification said =
                event == null ? Notification.ofPublication(requireNonNull(publication)) : Notification.ofEvent(event);
        said = status == null ? said : said.withStatus(status);
        said = message == null ? said : said.withMessage(message);
        said = rowCount == null ? said : said.withRowCount(rowCount);
        said = attempt == null ? said : said.withAttempt(attempt);
        said = options.attributes == null ? said : said.withAttributes(options.attributes);
        said = withoutSubscribers ? said.withoutSubscribers() : said;
        return withoutErrorOnFailure ? said.withoutErrorOnFailure() : said;
    }
}
