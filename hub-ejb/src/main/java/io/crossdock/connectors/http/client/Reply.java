package io.crossdock.connectors.http.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Comparators;
import com.google.common.primitives.Longs;
import io.crossdock.records.Upload;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpResponse;

/** @param body ends one byte past the call's limit, if it is longer */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Reply(Call call, HttpResponse head, byte[] body) {
    private static final Duration LONGEST_WAIT = Duration.ofDays(1);

    public int status() {
        return head.getCode();
    }

    public boolean isSuccess() {
        return status() / 100 == 2;
    }

    public boolean isCut() {
        return body.length > call.replyLimit();
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(head.getFirstHeader(name)).map(Header::getValue);
    }

    public Upload content() {
        return new Upload(new ByteArrayInputStream(body), charset().orElse(null));
    }

    /** The start of the body, to be quoted. */
    String text() {
        return new String(
                body, 0, Math.min(body.length, Call.EXCERPT_BYTES), charset().orElse(UTF_8));
    }

    /** In seconds or as a date. A slip of the service must not silence a subscription for years. */
    Optional<Duration> retryAfter(Instant now) {
        return header("Retry-After")
                .map(String::strip)
                .flatMap(value -> Optional.ofNullable(Longs.tryParse(value))
                        .map(Duration::ofSeconds)
                        .or(() -> Optional.ofNullable(DateUtils.parseStandardDate(value))
                                .map(date -> Duration.between(now, date))))
                .map(wait -> Comparators.min(Comparators.max(wait, Duration.ZERO), LONGEST_WAIT));
    }

    private Optional<Charset> charset() {
        return header("Content-Type").map(ContentType::parseLenient).map(ContentType::getCharset);
    }
}
