package io.crossdock.client.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.client.Json;
import io.crossdock.client.RefusedException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(
        name = "hub",
        description = "The client of a Crossdock hub. It reads HUB_URL (default " + HubCommand.DEFAULT_URL
                + ") and HUB_API_KEY.",
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nThe ./hub script also has start, broker, backup and restore.")
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            Definitions.Apply.class,
            Definitions.Export.class,
            Definitions.Remove.class,
            Infer.class,
            Trials.Diff.class,
            Trials.Connection.class,
            Trials.Schedule.class,
            Trials.Plans.class,
            Trials.Reply.class,
            Publishing.Publish.class,
            Publishing.Open.class,
            Publishing.Upload.class,
            Notify.class,
            Events.ListAll.class,
            Events.Show.class,
            Reading.Records.class,
            Reading.InvalidRows.class,
            Reading.State.class,
            Reading.Range.class,
            Reading.Positions.class,
            Reading.Versions.class,
            Subscriptions.Show.class,
            Subscriptions.Pull.class,
            Subscriptions.Pause.class,
            Subscriptions.Resume.class,
            Subscriptions.Disable.class,
            Run.class,
            Traces.OfKey.class,
            Traces.OfEvent.class,
            Plans.DryRun.class,
            Plans.Resend.class,
            Plans.Owed.class,
            Plans.DiscardFailed.class,
            Plans.Counterparts.class,
            EventAction.Reprocess.class,
            EventAction.Discard.class,
            EventAction.Approve.class,
            EventAction.SetStatus.class,
            Items.class,
            Suggestions.class,
            Jobs.class,
            Jobs.Pipelines.class,
            Executions.class,
            Alerts.class,
            DeadLetters.class,
            Accounts.Me.class,
            Accounts.class,
            Accounts.AllowedHosts.class,
            Keys.class,
            Users.class,
            Audit.class,
            Metrics.class,
            Variables.class,
            Help.class);

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print JSON, for scripts.")
    boolean json;

    @Option(
            names = {"-h", "--help"},
            scope = ScopeType.INHERIT,
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] arguments) {
        // Loading Jackson is a third of the start, and another core can do it meanwhile.
        new Thread(() -> Json.object("{\"a\": [1]}").ifPresent(ObjectNode::toPrettyString)).start();
        Main main = new Main();
        CommandLine line = new CommandLine(main);
        needed(arguments).forEach(line::addSubcommand);
        System.exit(line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(
                        ObjectNode.class,
                        text -> Json.object(text)
                                .orElseThrow(() -> new CommandLine.TypeConversionException("it must be a JSON object")))
                .setParameterExceptionHandler((mistake, given) -> Failures.report(mistake).code)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (main.json && failure instanceof RefusedException refusal) {
                        Terminal.printJson(refusal.problem().document());
                    }
                    return Failures.report(failure).code;
                })
                .execute(arguments));
    }

    /** Reading the options of every command would slow each start. */
    private static List<Class<?>> needed(String[] arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command != Help.class
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        return named.isEmpty() ? COMMANDS : named;
    }
}
