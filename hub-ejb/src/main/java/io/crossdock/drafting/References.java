package io.crossdock.drafting;

import java.util.regex.Pattern;

/** How an expression names a field or a column. */
public final class References {
    private static final Pattern PLAIN = Pattern.compile("(?!(true|false|null|in|record|mappingExists)$)[A-Za-z_]\\w*");

    private References() {}

    public static String to(String name) {
        return PLAIN.matcher(name).matches()
                ? name
                : "record['" + name.replace("\\", "\\\\").replace("'", "\\'") + "']";
    }
}
