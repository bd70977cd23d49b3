package io.crossdock.jobs.files;

import com.github.luben.zstd.Zstd;
import com.google.common.collect.Iterators;
import io.crossdock.accounts.Audit;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.accounts.Tokens;
import io.crossdock.jobs.tasks.FileLink;
import io.crossdock.jobs.tasks.TaskFiles;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.scheduling.Chore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps files in the database, so that every node has them. */
@ApplicationScoped
public class JobFiles implements Chore {
    public static final Duration LIFE = Duration.ofDays(7);

    private static final Pattern LINK = Pattern.compile("(?:https?://[^/]+)?/files/(\\w{1,100})");
    private static final Pattern NAME = Pattern.compile("[^\\p{Cntrl}/\\\\\"]{1,200}");
    private static final Pattern MEDIA_TYPE =
            Pattern.compile("[\\w.+-]{1,50}/[\\w.+-]{1,100}( ?; ?[\\w-]{1,30}=[\\w\"-]{1,50}){0,3}");
    private static final int CHUNK_BYTES = 1 << 20;
    private static final long MAX_BYTES = 1L << 30;

    public record Stored(long id, TaskFiles.Description description) {}

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Audit audit;

    public FileLink upload(Caller caller, String name, String mediaType, InputStream content) {
        caller.require(Permission.OPERATE);
        FileLink link = write(null, name, mediaType, content::transferTo);
        audit.record(caller, Audit.Kind.FILE, "uploaded", name);
        return link;
    }

    public FileLink write(@Nullable Long executionId, String name, String mediaType, TaskFiles.Content content) {
        if (!NAME.matcher(name).matches()) {
            throw Refusal.invalid("A file's name has up to 200 characters, and no slash, quote or control character");
        }
        if (!MEDIA_TYPE.matcher(mediaType).matches()) {
            throw Refusal.invalid("'" + mediaType + "' is not a media type, such as text/csv");
        }
        String token = Tokens.next();
        Instant expiry = clock.instant().plus(LIFE);
        long id = sql.number(
                "insert into job_file (hash, execution_id, name, media_type, expires_at) values (?, ?, ?, ?, ?) returning id",
                Texts.sha256(token),
                executionId,
                name,
                mediaType,
                expiry);
        ChunkWriter out = new ChunkWriter(id);
        try {
            content.writeTo(out);
        } catch (IOException e) {
            throw Refusal.brokenOff("Writing the file '" + name + "'", e);
        }
        out.store();
        sql.update("update job_file set size = ? where id = ?", out.size, id);
        return new FileLink("/files/" + token, name, mediaType, out.size, expiry);
    }

    /** @param executionId may read its own files for as long as they are kept; 0 for anybody else */
    public Stored find(String url, long executionId) {
        Matcher link = LINK.matcher(url);
        return Optional.of(link)
                .filter(Matcher::matches)
                .flatMap(found -> sql.first(
                        "select id, name, media_type, size from job_file where hash = ? and size is not null and (expires_at > ? or execution_id = ?)",
                        row -> new Stored(
                                row.getLong(1),
                                new TaskFiles.Description(row.getString(2), row.getString(3), row.getLong(4))),
                        Texts.sha256(found.group(1)),
                        clock.instant(),
                        executionId))
                .orElseThrow(() ->
                        new Refusal(Refusal.Kind.NOT_FOUND, "This is no link to a file of the hub, or it has expired"));
    }

    public InputStream open(Stored file) {
        int chunks = (int) ((file.description().size() + CHUNK_BYTES - 1) / CHUNK_BYTES);
        Iterator<InputStream> parts = IntStream.range(0, chunks)
                .mapToObj(number -> chunk(file, number))
                .iterator();
        return new SequenceInputStream(Iterators.asEnumeration(parts)) {
            @Override
            public void close() {
                // The inherited method would fetch every chunk that is left, only to close it.
            }
        };
    }

    @Override
    public Duration period() {
        return Duration.ofMinutes(10);
    }

    @Override
    public void run() {
        sql.update(
                "delete from job_file f where expires_at < ? and not exists (select from execution where id = f.execution_id and phase <> 'ENDED')",
                clock.instant());
    }

    private InputStream chunk(Stored file, int number) {
        byte[] packed = sql.first(
                        "select content from job_file_chunk where file_id = ? and number = ?",
                        row -> row.getBytes(1),
                        file.id(),
                        number)
                .orElseThrow(() ->
                        Refusal.conflict("The file '" + file.description().name() + "' expired while it was read"));
        return new ByteArrayInputStream(Zstd.decompress(packed, CHUNK_BYTES));
    }

    private final class ChunkWriter extends OutputStream {
        private final long id;
        private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
        private int number;
        private long size;

        ChunkWriter(long id) {
            this.id = id;
        }

        @Override
        public void write(int single) {
            write(new byte[] {(byte) single}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            size += length;
            if (size > MAX_BYTES) {
                sql.update("delete from job_file where id = ?", id);
                throw Refusal.tooLarge("A file is limited to 1 GiB");
            }
            for (int done = 0; done < length; ) {
                int part = Math.min(length - done, CHUNK_BYTES - pending.size());
                pending.write(bytes, offset + done, part);
                done += part;
                if (pending.size() == CHUNK_BYTES) {
                    store();
                }
            }
        }

        void store() {
            if (pending.size() > 0) {
                sql.update(
                        "insert into job_file_chunk values (?, ?, ?)",
                        id,
                        number++,
                        Zstd.compress(pending.toByteArray(), 1));
                pending.reset();
            }
        }
    }
}
