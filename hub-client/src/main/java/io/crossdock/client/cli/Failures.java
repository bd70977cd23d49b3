package io.crossdock.client.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.client.Problem;
import io.crossdock.client.RefusedException;
import io.crossdock.client.UnreachableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine.ParameterException;

/** Tells on standard error why a command failed. */
final class Failures {
    private Failures() {}

    static Exit report(Exception failure) {
        if (failure instanceof UncheckedIOException unchecked) {
            return report(requireNonNull(unchecked.getCause()));
        }
        if (failure instanceof RefusedException refusal) {
            return report(refusal.problem());
        }
        if (failure instanceof UnreachableException) {
            return say(failure.getMessage() + ". Check that it runs, and HUB_URL.", Exit.HUB_DOWN);
        }
        if (failure instanceof ParameterException mistake) {
            String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
            return say(mistake.getMessage() + ". See '" + command + " --help'.", Exit.BAD_INPUT);
        }
        if (failure instanceof NoSuchFileException missing) {
            return say("There is no file or folder " + missing.getFile(), Exit.BAD_INPUT);
        }
        if (failure instanceof AccessDeniedException denied) {
            return say("No permission for " + denied.getFile(), Exit.BAD_INPUT);
        }
        if (failure instanceof Output.BrokenOffException) {
            return say("The download broke off", Exit.HUB_DOWN);
        }
        if ("Broken pipe".equals(failure.getMessage())) {
            return Exit.BROKEN_PIPE;
        }
        boolean expected = failure instanceof IOException || failure instanceof IllegalArgumentException;
        return say(expected ? String.valueOf(failure.getMessage()) : failure.toString(), Exit.BAD_INPUT);
    }

    private static Exit report(Problem problem) {
        Terminal.note(problem.detail()
                + (problem.status() == 401 ? ". Check HUB_API_KEY." : "")
                + problem.eventId().map(id -> " (event " + id + ")").orElse(""));
        for (JsonNode each : problem.document().path("problems")) {
            if (!problem.detail()
                    .contains(each.path("path").asText() + ": "
                            + each.path("message").asText())) {
                Terminal.note(
                        each.path("path").asText() + ": " + each.path("message").asText());
            }
        }
        return problem.status() >= 500 ? Exit.HUB_DOWN : Exit.REFUSED;
    }

    private static Exit say(String message, Exit exit) {
        Terminal.note(message);
        return exit;
    }
}
