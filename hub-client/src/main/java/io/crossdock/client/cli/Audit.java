package io.crossdock.client.cli;

import io.crossdock.client.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "audit", description = "List who changed what, newest first.")
final class Audit extends Listing {
    @Option(names = "--by", paramLabel = "NAME", description = "Only what this user or key did.")
    @Nullable
    String by;

    @Option(names = "--kind", paramLabel = "KIND", description = "Only this kind, such as definition, user or event.")
    @Nullable
    String kind;

    @Option(names = "--subject", paramLabel = "NAME", description = "Only this subject, such as topics/products.")
    @Nullable
    String subject;

    @Override
    void run() {
        list(
                () -> Request.get("audit").query("by", by).query("kind", kind).query("subject", subject),
                "at",
                "by",
                "kind",
                "action",
                "subject",
                "detail");
    }
}
