package io.crossdock.client.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(name = "help", description = "List the commands, or explain one.")
final class Help extends HubCommand {
    @Parameters(paramLabel = "COMMAND")
    List<String> words = new ArrayList<>();

    @Override
    void run() {
        CommandLine command = spec.root().commandLine();
        for (String word : words) {
            command = command.getSubcommands().get(word);
            if (command == null) {
                throw new ParameterException(spec.root().commandLine(), "There is no command '" + word + "'");
            }
        }
        Terminal.print(command.getUsageMessage(CommandLine.Help.Ansi.OFF).lines());
    }
}
