package io.crossdock.connectors.http.requests;

import static com.google.common.base.Strings.nullToEmpty;

import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Response;
import io.crossdock.connectors.http.client.Urls;
import io.crossdock.connectors.http.replies.Unsendable;
import io.crossdock.records.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A path or a header's value, with placeholders for a record's counterpart and fields. */
public final class Template {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]*)}");
    private static final Pattern DOT_SEGMENT = Pattern.compile("^[^?]*?(^|/)\\.\\.?(/|\\?|$)");
    private static final Pattern OWN_SEGMENT = Pattern.compile("([^{?]*)/\\{[^{}]*}[^{/?]*/?(\\?[^{]*)?");
    private static final Escaper IN_HEADER = new PercentEscaper("!\"#$&'()*+,-./:;<=>?@[\\]^_`{|}~ ", false);

    private final String text;
    private final Table table;
    private final List<String> names;

    Template(String text, Table table) {
        this.text = text;
        this.table = table;
        this.names =
                PLACEHOLDER.matcher(text).results().map(found -> found.group(1)).toList();
    }

    List<String> names() {
        return names;
    }

    public boolean hasPlaceholders() {
        return !names.isEmpty();
    }

    /** Whether, as a path, it names a record's own resource and not a search among them. */
    public boolean namesResource() {
        return hasPlaceholders() && !text.substring(0, text.indexOf('{')).contains("?");
    }

    /** Of a path whose last segment alone names the record, what comes before that segment. */
    public Optional<String> collection() {
        Matcher parts = OWN_SEGMENT.matcher(text);
        return parts.matches() ? Optional.of(parts.group(1) + nullToEmpty(parts.group(2))) : Optional.empty();
    }

    /** With a harmless value in each place. */
    String sample() {
        return PLACEHOLDER.matcher(text).replaceAll("x");
    }

    String asPath(Item item) {
        String path = fill(item, Urls::encode);
        // Servers resolve these however they are encoded, so the request would go to another resource.
        if (hasPlaceholders() && DOT_SEGMENT.matcher(path).find()) {
            throw new Unsendable("Not sent: '.' and '..' cannot stand in the path of a URL");
        }
        return path;
    }

    String asHeader(Item item) {
        return fill(item, IN_HEADER::escape);
    }

    private String fill(Item item, UnaryOperator<String> encode) {
        return hasPlaceholders()
                ? PLACEHOLDER
                        .matcher(text)
                        .replaceAll(found -> Matcher.quoteReplacement(encode.apply(valueOf(found.group(1), item))))
                : text;
    }

    private String valueOf(String name, Item item) {
        String value = name.equals(Response.COUNTERPART)
                ? item.counterpart()
                : item.row().value(table.indexOf(name));
        if (value == null || value.isEmpty()) {
            throw new Unsendable("Not sent: '" + name + "' is empty, and the request needs it");
        }
        return value;
    }
}
