package io.crossdock.connectors.http.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.google.common.base.Ascii;
import com.google.common.io.BaseEncoding;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** A connection's secrets and what was derived from them. A service may quote the credentials that it refuses. */
final class Secrets {
    /** Blanking shorter ones would garble every message. */
    private static final int SHORTEST = 6;

    private static final int EXCERPT_CHARS = 500;

    /** Longest first, in case one holds another. */
    private final Set<String> known = new ConcurrentSkipListSet<>(
            Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    /** Returns the secret. */
    String add(String secret) {
        if (secret.length() >= SHORTEST && known.add(secret)) {
            String inJson = new String(JsonStringEncoder.getInstance().quoteAsString(secret));
            known.addAll(List.of(Urls.encode(secret), inJson, inJson.replace("/", "\\/")));
        }
        return secret;
    }

    String basic(String user, String password) {
        return "Basic " + add(BaseEncoding.base64().encode((user + ":" + password).getBytes(UTF_8)));
    }

    String blank(String text) {
        String shown = text;
        for (String secret : known) {
            shown = shown.replace(secret, "***");
        }
        return shown;
    }

    /** Blanks before it cuts, so that no half of a secret is left. */
    String excerpt(String text) {
        return Ascii.truncate(blank(text).strip(), EXCERPT_CHARS, "…");
    }

    String describe(Reply reply) {
        String words = excerpt(reply.text());
        return reply.call() + " was answered with " + reply.status() + (words.isEmpty() ? "" : ": " + words);
    }
}
