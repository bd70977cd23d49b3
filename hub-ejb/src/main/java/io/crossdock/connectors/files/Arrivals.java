package io.crossdock.connectors.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.connectors.Bookmark;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.files.Inbox.Entry;
import io.crossdock.platform.Refusal;
import io.crossdock.records.Input;
import io.crossdock.records.formats.Formats;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run over an inbox: each file that is fully written becomes a publication, and is then moved away. */
public final class Arrivals {
    private static final String OWNER = "files";
    private static final Set<Refusal.Kind> FAULTS_OF_THE_FILE =
            EnumSet.of(Refusal.Kind.INVALID, Refusal.Kind.TOO_LARGE, Refusal.Kind.UNSUPPORTED_FORMAT);

    private final Inbox inbox;
    private final Formats formats;
    private final Fetch fetch;
    private final FileRules rules;
    private Sightings sightings;

    public Arrivals(Inbox inbox, Formats formats, Fetch fetch) {
        this.inbox = inbox;
        this.formats = formats;
        this.fetch = fetch;
        this.rules = FileRules.of(fetch.spec());
        this.sightings = Bookmark.read(fetch, OWNER, Sightings.class).orElse(Sightings.NONE);
    }

    /** Waits for new files if that is soon over, so that a nightly run does not leave them to the next night. */
    public void take() throws IOException {
        List<Entry> waiting = takeSettled();
        if (!waiting.isEmpty() && rules.settle().compareTo(Fetch.LONGEST_PAUSE) <= 0) {
            Duration longest =
                    Collections.max(waiting.stream().map(this::remaining).toList());
            // A sighting lies ahead if it was made by a node whose clock does.
            fetch.pause(Collections.min(List.of(longest, rules.settle())));
            takeSettled();
        }
    }

    /** Returns the files that are left. A newer file does not overtake one that is still settling. */
    private List<Entry> takeSettled() throws IOException {
        List<Entry> files = rules.select(inbox.list());
        note(files);
        // Judged at the time of the listing: nothing is known of a file since.
        int settled =
                (int) files.stream().takeWhile(file -> remaining(file).isZero()).count();
        int taken = 0;
        while (taken < settled && take(files.get(taken))) {
            taken++;
        }
        List<Entry> left = files.subList(taken, files.size());
        note(left);
        return left;
    }

    private Duration remaining(Entry file) {
        return sightings.remaining(file, rules.settle(), fetch.now());
    }

    private void note(List<Entry> files) {
        Sightings seen = sightings.after(files, fetch.now());
        if (!seen.equals(sightings)) {
            sightings = seen;
            fetch.remember(Bookmark.write(OWNER, seen));
        }
    }

    /** Returns false if the file has changed since it was listed. */
    private boolean take(Entry file) throws IOException {
        if (!isUnchanged(file)) {
            return false;
        }
        try {
            fetch.publish(sightings.arrivalOf(file), publication -> read(file, publication));
        } catch (Refusal refusal) {
            if (!FAULTS_OF_THE_FILE.contains(refusal.kind())) {
                throw refusal;
            }
            return reject(file, refusal.getMessage());
        }
        if (!isUnchanged(file)) {
            return false;
        }
        putAway(file, rules.done());
        return true;
    }

    private boolean reject(Entry file, String reason) throws IOException {
        if (!isUnchanged(file)) {
            return false;
        }
        inbox.write(rules.failed(), putAway(file, rules.failed()) + ".reason.txt", (reason + "\n").getBytes(UTF_8));
        return true;
    }

    private @Nullable String read(Entry file, Consumer<Input> publication) throws IOException {
        String contentType = Optional.ofNullable(fetch.spec().contentType())
                .or(() -> formats.mediaTypeOfFile(file.name()))
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.UNSUPPORTED_FORMAT,
                        "The name '" + file.name() + "' does not tell its format; set the source's contentType"));
        try (InputStream bytes = inbox.open(file.name())) {
            publication.accept(new Input.Bytes(bytes, contentType, fetch.spec().table()));
        }
        if (!isUnchanged(file)) {
            throw new ConnectorFailure(
                    "The file '" + file.name() + "' changed while it was read; a later run takes it");
        }
        return null;
    }

    private boolean isUnchanged(Entry file) throws IOException {
        return inbox.find(file.name()).filter(file::equals).isPresent();
    }

    /** Returns the file's new name. The marker goes first: left over, it would vouch for the next upload. */
    private String putAway(Entry file, String folder) throws IOException {
        if (rules.marker() != null) {
            inbox.delete(file.name() + rules.marker());
        }
        for (String name : List.of(file.name(), fetch.now().toEpochMilli() + "-" + file.name())) {
            if (inbox.move(file.name(), folder, name)) {
                return name;
            }
        }
        throw new ConnectorFailure("There is no free name for '" + file.name() + "' in " + folder);
    }
}
