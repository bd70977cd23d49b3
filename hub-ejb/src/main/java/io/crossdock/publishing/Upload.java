package io.crossdock.publishing;

import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * A publisher's bytes.
 *
 * @param length as declared, or -1
 * @param table the table that they feed, where the topic has several
 */
public record Upload(
        InputStream stream,
        long length,
        String contentType,
        @Nullable String table) {}
