package io.crossdock.connectors.http.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.platform.Json;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The OAuth2 token of one client, fetched with its credentials when it is first needed and before it expires. */
final class AccessToken {
    private static final Duration UNSTATED_LIFE = Duration.ofHours(1);
    private static final Duration LONGEST_LIFE = Duration.ofDays(1);

    private final HttpSettings.OAuth2 client;
    private final String clientSecret;
    private @Nullable String value;
    private Instant renewAt = Instant.MIN;

    AccessToken(HttpSettings.OAuth2 client, String clientSecret) {
        this.client = client;
        this.clientSecret = clientSecret;
    }

    synchronized String get(Transport transport, Secrets secrets, Instant now) {
        if (value == null || !now.isBefore(renewAt)) {
            JsonNode grant = fetch(transport, secrets, now);
            long seconds =
                    Math.min(grant.path("expires_in").asLong(UNSTATED_LIFE.toSeconds()), LONGEST_LIFE.toSeconds());
            value = grant.path("access_token").asText();
            renewAt = now.plusSeconds(Math.max(seconds, 0) * 9 / 10);
        }
        return secrets.add(value);
    }

    /** Another call may have replaced it already. */
    synchronized void discard(String refused) {
        if (refused.equals(value)) {
            value = null;
        }
    }

    private JsonNode fetch(Transport transport, Secrets secrets, Instant now) {
        Reply reply = transport.exchange(request(secrets), Map.of());
        if (!reply.isSuccess()) {
            throw new ConnectorFailure("The token request failed. " + secrets.describe(reply))
                    .notBefore(reply.retryAfter(now).orElse(Duration.ZERO));
        }
        // This reply may hold a token, so no message quotes it.
        String unusable = "The reply to the token request is not JSON with an access_token";
        try {
            JsonNode grant = Json.MAPPER.readTree(reply.body());
            String token = grant.path("access_token").textValue();
            if (token == null || token.isBlank() || !HeaderRules.isValue(token)) {
                throw new ConnectorFailure(unusable);
            }
            return grant;
        } catch (IOException quotingTheReply) {
            throw new ConnectorFailure(unusable);
        }
    }

    private Call request(Secrets secrets) {
        Map<String, String> headers = new LinkedHashMap<>(
                Map.of("Content-Type", "application/x-www-form-urlencoded", "Accept", "application/json"));
        Map<String, String> form = new LinkedHashMap<>(Map.of("grant_type", "client_credentials"));
        form.putAll(client.parameters());
        if (client.scope() != null) {
            form.put("scope", client.scope());
        }
        if (client.credentials() == HttpSettings.OAuth2.Place.BODY) {
            form.put("client_id", client.clientId());
            form.put("client_secret", clientSecret);
        } else {
            headers.put("Authorization", secrets.basic(Urls.encode(client.clientId()), Urls.encode(clientSecret)));
        }
        String body = form.entrySet().stream()
                .map(entry -> Urls.encode(entry.getKey()) + "=" + Urls.encode(entry.getValue()))
                .collect(joining("&"));
        return new Call(
                "POST", Urls.parse(client.tokenUrl()).orElseThrow(), headers, body.getBytes(UTF_8), Call.EXCERPT_BYTES);
    }
}
