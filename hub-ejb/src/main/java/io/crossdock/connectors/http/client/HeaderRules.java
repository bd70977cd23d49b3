package io.crossdock.connectors.http.client;

import io.crossdock.platform.Problems;
import java.util.regex.Pattern;

/** What a definition may put into a header. */
public final class HeaderRules {
    private static final Pattern NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Pattern VALUE = Pattern.compile("[\\t -~]*");
    private static final Pattern OWN = Pattern.compile(
            "host|connection|upgrade|expect|transfer-encoding|content-length|idempotency-key|crossdock-.*|webhook-(id|timestamp|signature)",
            Pattern.CASE_INSENSITIVE);

    private HeaderRules() {}

    public static void check(String name, String value, Problems problems) {
        if (!NAME.matcher(name).matches()) {
            problems.add("is not a header's name");
        } else if (OWN.matcher(name).matches()) {
            problems.add("is set by the hub");
        } else if (!isValue(value)) {
            problems.add("must be one line of ASCII text");
        }
    }

    static boolean isValue(String text) {
        return VALUE.matcher(text).matches();
    }
}
