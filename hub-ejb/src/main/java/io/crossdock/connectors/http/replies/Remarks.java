package io.crossdock.connectors.http.replies;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** What is odd about a reply, though it fails no record. */
public final class Remarks {
    private static final int MOST = 10;

    private final UnaryOperator<String> quote;
    private final List<String> made = new ArrayList<>();

    /** @param quote makes the service's words fit to be shown */
    public Remarks(UnaryOperator<String> quote) {
        this.quote = quote;
    }

    public List<String> all() {
        return made;
    }

    void add(String remark) {
        if (made.size() < MOST) {
            made.add(remark);
        }
    }

    String quote(String words) {
        return quote.apply(words);
    }
}
