package io.crossdock.connectors.http.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import io.crossdock.platform.Problems;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Signs requests as Standard Webhooks prescribes, once for each secret. */
final class Signatures {
    private static final int SHORTEST_KEY = 16;

    private final List<HashFunction> keys;

    Signatures(HttpSettings settings) {
        keys = Stream.of(settings.signingSecret(), settings.previousSigningSecret())
                .filter(Objects::nonNull)
                .map(secret -> Hashing.hmacSha256(BaseEncoding.base64().decode(encodedKey(secret))))
                .toList();
    }

    static void check(@Nullable String secret, Problems problems) {
        if (secret != null
                && (!BaseEncoding.base64().canDecode(encodedKey(secret))
                        || BaseEncoding.base64().decode(encodedKey(secret)).length < SHORTEST_KEY)) {
            problems.add("must be whsec_ and then at least " + SHORTEST_KEY + " random bytes in Base64");
        }
    }

    private static String encodedKey(String secret) {
        return secret.strip().replaceFirst("^whsec_", "");
    }

    Map<String, String> headers(Call call, Instant now) {
        if (keys.isEmpty()) {
            return Map.of();
        }
        String id = requireNonNullElseGet(
                call.headers().get(Call.IDEMPOTENCY_KEY),
                () -> UUID.randomUUID().toString());
        String timestamp = Long.toString(now.getEpochSecond());
        String signatures = keys.stream()
                .map(key -> key.newHasher()
                        .putString(id + "." + timestamp + ".", UTF_8)
                        .putBytes(call.body())
                        .hash())
                .map(signature -> "v1," + BaseEncoding.base64().encode(signature.asBytes()))
                .collect(joining(" "));
        return Map.of("webhook-id", id, "webhook-timestamp", timestamp, "webhook-signature", signatures);
    }
}
