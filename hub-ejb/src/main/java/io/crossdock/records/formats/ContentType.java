package io.crossdock.records.formats;

import io.crossdock.platform.Refusal;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parts of a Content-Type that matter to a reader. */
record ContentType(String mediaType, @Nullable String charsetName) {
    private static final Pattern CHARSET = Pattern.compile("(?i);\\s*charset\\s*=\\s*\"?([^\";\\s]+)");

    static ContentType parse(String header) {
        Matcher charset = CHARSET.matcher(header);
        return new ContentType(
                header.split(";", 2)[0].strip().toLowerCase(Locale.ROOT), charset.find() ? charset.group(1) : null);
    }

    static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new Refusal(
                    Refusal.Kind.UNSUPPORTED_FORMAT,
                    "There is no charset '" + name + "'; usual ones are UTF-8, windows-1252 and ISO-8859-1");
        }
    }
}
