package io.crossdock.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.oauth2.sdk.util.URLUtils;
import io.crossdock.testing.Json;
import io.crossdock.testing.Unchecked;
import io.crossdock.testing.WebService;
import java.net.URI;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Base64;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** An OpenID Connect provider on loopback, at which somebody is always logged in. */
final class IdentityProvider implements AutoCloseable {
    static final String CLIENT = "crossdock";
    static final String SECRET = "the-client-secret";
    static final RSAKey KEY = newKey();

    /** Changes the claims of the tokens from now on. */
    volatile UnaryOperator<JWTClaimsSet.Builder> claims = sound -> sound;

    volatile RSAKey signingKey = KEY;

    private final WebService service = new WebService();
    private final String email;
    private final Map<String, Map<String, List<String>>> requestsByCode = new ConcurrentHashMap<>();

    IdentityProvider(String email) {
        this.email = email;
        service.answer(call -> Unchecked.get(() -> answer(call)));
    }

    static RSAKey newKey() {
        return Unchecked.get(() -> new RSAKeyGenerator(2048).keyID("only").generate());
    }

    String issuer() {
        return service.url();
    }

    @Override
    public void close() {
        service.close();
    }

    private WebService.Response answer(WebService.Call call) throws Exception {
        URI url = URI.create(call.path());
        return switch (url.getPath()) {
            case "/authorize" -> authorize(URLUtils.parseParameters(url.getRawQuery()));
            case "/token" -> token(call, URLUtils.parseParameters(call.body()));
            case "/keys" -> new WebService.Response(200, new JWKSet(KEY).toString());
            default -> new WebService.Response(200, """
                    {"issuer": "$", "authorization_endpoint": "$/authorize", "token_endpoint": "$/token", "jwks_uri": "$/keys",
                     "subject_types_supported": ["public"], "response_types_supported": ["code"]}""".replace("$", issuer()));
        };
    }

    private WebService.Response authorize(Map<String, List<String>> request) {
        String code = UUID.randomUUID().toString();
        requestsByCode.put(code, request);
        return new WebService.Response(
                302,
                "",
                Map.of(
                        "Location",
                        request.get("redirect_uri").get(0) + "?code=" + code + "&state="
                                + request.get("state").get(0)));
    }

    private WebService.Response token(WebService.Call call, Map<String, List<String>> form) throws Exception {
        Map<String, List<String>> request =
                requestsByCode.remove(form.get("code").get(0));
        String challenge = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(MessageDigest.getInstance("SHA-256")
                        .digest(form.get("code_verifier").get(0).getBytes(UTF_8)));
        String login = "Basic " + Base64.getEncoder().encodeToString((CLIENT + ":" + SECRET).getBytes(UTF_8));
        if (request == null
                || !request.get("code_challenge").contains(challenge)
                || !call.header("Authorization").equals(login)) {
            return new WebService.Response(400, "{\"error\": \"invalid_grant\"}");
        }
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID("only").build(),
                claims.apply(new JWTClaimsSet.Builder()
                                .issuer(issuer())
                                .audience(CLIENT)
                                .subject("17")
                                .issueTime(Date.from(Instant.now()))
                                .expirationTime(Date.from(Instant.now().plusSeconds(300)))
                                .claim("nonce", request.get("nonce").get(0))
                                .claim("email", email)
                                .claim("email_verified", true))
                        .build());
        token.sign(new RSASSASigner(signingKey));
        return new WebService.Response(
                200,
                Json.write(Map.of("access_token", "unused", "token_type", "Bearer", "id_token", token.serialize())));
    }
}
