package io.crossdock.client.cli;

import io.crossdock.client.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Run a publication, a subscription, events, a job or a task now.",
        subcommands = {
            Run.Publication.class,
            Run.Subscription.class,
            Run.Deliveries.class,
            Executions.RunJob.class,
            Executions.RunTask.class
        })
final class Run {
    @Command(name = "publication", description = "Start a publication's source or pre-process.")
    static final class Publication extends HubCommand {
        @Parameters(paramLabel = "NAME")
        String name;

        @Override
        void run() {
            show(Request.post("publications", name, "run"), "publication", "eventId");
        }
    }

    @Command(name = "subscription", description = "Deliver a subscription's pending events.")
    static final class Subscription extends Subscriptions.Action {
        @Override
        String action() {
            return "run";
        }
    }

    @Command(name = "event", description = "Run the subscriptions of waiting deliveries.")
    static final class Deliveries extends EventAction {
        @Override
        String action() {
            return "run";
        }
    }
}
