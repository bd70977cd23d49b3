package io.crossdock.accounts;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jwt.JWT;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import io.crossdock.platform.Lifecycle;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Settings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URI;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Logs users in through the hub's OpenID Connect provider. The provider says who somebody is; the account's admins say what they may do. */
@ApplicationScoped
public class SingleSignOn {
    public static final String RETURN_PATH = "/console/login/return";

    private static final Logger LOG = Logger.getLogger(SingleSignOn.class.getName());
    private static final String ISSUER = "HUB_OIDC_ISSUER";
    private static final Pattern SAFE_ISSUER =
            Pattern.compile("https://.+|http://(127\\.0\\.0\\.1|localhost)(:\\d+)?(/.*)?");
    private static final String EMAIL = "email";
    private static final int TIMEOUT_MILLIS = 10_000;

    /** What the browser keeps while it is at the provider, so that it may come back to any node. */
    public record Attempt(String account, String state, String nonce, String verifier) {
        public static Attempt at(String account) {
            return new Attempt(Users.folded(account), Tokens.next(), Tokens.next(), Tokens.next());
        }
    }

    private record Client(Issuer issuer, ClientID id, Secret secret, URI returnTo, String userClaim) {
        static Client configured() {
            String issuer = Settings.find(ISSUER).orElseThrow(() -> Refusal.conflict("This hub has no single sign-on"));
            if (!SAFE_ISSUER.matcher(issuer).matches()) {
                throw new IllegalStateException(ISSUER + " must be an https address");
            }
            return new Client(
                    new Issuer(issuer),
                    new ClientID(Settings.required("HUB_OIDC_CLIENT_ID")),
                    new Secret(Settings.required("HUB_OIDC_CLIENT_SECRET")),
                    URI.create(Settings.required("HUB_PUBLIC_URL")).resolve(RETURN_PATH),
                    Settings.find("HUB_OIDC_USER_CLAIM").orElse(EMAIL));
        }

        OIDCProviderMetadata provider() throws GeneralException, IOException {
            return OIDCProviderMetadata.resolve(issuer, TIMEOUT_MILLIS, TIMEOUT_MILLIS);
        }
    }

    @Inject
    Sessions sessions;

    public static boolean isOffered() {
        return Settings.find(ISSUER).isPresent();
    }

    void checkSettings(@Observes Lifecycle.Starting starting) {
        if (isOffered()) {
            Client.configured();
        }
    }

    /** Where to send the browser. */
    public URI begin(Attempt attempt) {
        Client client = Client.configured();
        try {
            return new AuthenticationRequest.Builder(
                            ResponseType.CODE, new Scope("openid", EMAIL, "profile"), client.id(), client.returnTo())
                    .endpointURI(client.provider().getAuthorizationEndpointURI())
                    .state(new State(attempt.state()))
                    .nonce(new Nonce(attempt.nonce()))
                    .codeChallenge(new CodeVerifier(attempt.verifier()), CodeChallengeMethod.S256)
                    .build()
                    .toURI();
        } catch (GeneralException | IOException e) {
            throw failed(e);
        }
    }

    /** Takes what the browser came back with, and returns the new session's token. */
    public String finish(Attempt attempt, @Nullable String state, @Nullable String code) {
        if (!attempt.state().equals(state) || code == null) {
            throw refusal("The identity provider did not confirm this login. Try again.");
        }
        Client client = Client.configured();
        IDTokenClaimsSet claims;
        try {
            OIDCProviderMetadata provider = client.provider();
            claims = new IDTokenValidator(
                            client.issuer(),
                            client.id(),
                            JWSAlgorithm.RS256,
                            provider.getJWKSetURI().toURL(),
                            new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS))
                    .validate(idToken(client, provider, attempt, code), new Nonce(attempt.nonce()));
        } catch (GeneralException | IOException | JOSEException | BadJOSEException e) {
            throw failed(e);
        }
        String user = claims.getStringClaim(client.userClaim());
        // Many providers let people type any address.
        if (user == null
                || (client.userClaim().equals(EMAIL)
                        && !requireNonNullElse(claims.getBooleanClaim("email_verified"), false))) {
            throw refusal("The identity provider does not vouch for your " + client.userClaim() + ".");
        }
        return sessions.logInVouchedFor(attempt.account(), user);
    }

    private static JWT idToken(Client client, OIDCProviderMetadata provider, Attempt attempt, String code)
            throws IOException, ParseException {
        HTTPRequest request = new TokenRequest.Builder(
                        provider.getTokenEndpointURI(),
                        new ClientSecretBasic(client.id(), client.secret()),
                        new AuthorizationCodeGrant(
                                new AuthorizationCode(code), client.returnTo(), new CodeVerifier(attempt.verifier())))
                .build()
                .toHTTPRequest();
        request.setConnectTimeout(TIMEOUT_MILLIS);
        request.setReadTimeout(TIMEOUT_MILLIS);
        TokenResponse response = OIDCTokenResponseParser.parse(request.send());
        if (response instanceof OIDCTokenResponse tokens
                && tokens.getOIDCTokens().getIDToken() != null) {
            return tokens.getOIDCTokens().getIDToken();
        }
        throw new IOException(
                response.indicatesSuccess()
                        ? "No ID token"
                        : "The code was refused: " + response.toErrorResponse().getErrorObject());
    }

    private static Refusal failed(Exception cause) {
        LOG.log(Level.WARNING, "A single sign-on failed: {0}", cause.toString());
        return refusal("The login through the identity provider failed; the hub's log says why.");
    }

    private static Refusal refusal(String message) {
        return new Refusal(Refusal.Kind.UNAUTHENTICATED, message);
    }
}
