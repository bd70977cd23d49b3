package io.crossdock.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jwt.JWTClaimsSet;
import io.crossdock.testing.Answer;
import io.crossdock.testing.Api;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Request;
import io.crossdock.testing.Session;
import java.net.URI;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SingleSignOnIT extends HubIT {
    private static final String USER = "buyer@example.com";

    private final Api account = newAccount();
    private final IdentityProvider provider = closedAfterTest(new IdentityProvider("Buyer@Example.com"));

    @BeforeEach
    void configure() {
        Map.of(
                        "HUB_OIDC_ISSUER",
                        provider.issuer(),
                        "HUB_OIDC_CLIENT_ID",
                        IdentityProvider.CLIENT,
                        "HUB_OIDC_CLIENT_SECRET",
                        IdentityProvider.SECRET,
                        "HUB_PUBLIC_URL",
                        hub.url().toString())
                .forEach((setting, value) -> closedAfterTest(hub.set(setting, value)));
        account.post("/users", Map.of("name", USER, "role", "viewer")).expect(201);
    }

    @Test
    void aUserWithoutAPasswordLogsInThroughTheProviderAndReachesThePageThatTheyWanted() {
        Browser browser = Browser.at(hub.url());
        closedAfterTest(browser::leave);
        browser.open("/find");
        browser.fill("Account", account.account());

        browser.click("Log in with single sign-on");

        browser.awaitText("#user", USER);
        assertThat(browser.location()).isEqualTo("/find");
        assertThat(account.get("/audit").ok().at("/items/0/detail").asText()).isEqualTo("by single sign-on");
    }

    @Test
    void aTokenIsBelievedOnlyIfItIsSignedFreshAndMeantForThisLogin() {
        assertThat(logIn(account, url -> url).status()).isEqualTo(303);
        List<UnaryOperator<JWTClaimsSet.Builder>> faults = List.of(
                claims -> claims.audience("another-client"),
                claims -> claims.issuer("https://elsewhere.example"),
                claims -> claims.claim("nonce", "of another login"),
                claims -> claims.expirationTime(Date.from(Instant.EPOCH)),
                claims -> claims.claim("email_verified", false),
                claims -> claims.claim("email_verified", null));
        for (UnaryOperator<JWTClaimsSet.Builder> fault : faults) {
            provider.claims = fault;
            assertRefused(logIn(account, url -> url), "identity provider");
        }
        provider.claims = sound -> sound;
        assertRefused(logIn(account, url -> url.replace("state=", "state=x")), "did not confirm");
        provider.signingKey = IdentityProvider.newKey();
        assertRefused(logIn(account, url -> url), "identity provider");
    }

    @Test
    void theProvidersWordOpensOnlyAnAccountThatHasTheUser() {
        assertRefused(logIn(newAccount(), url -> url), "is no user of this account");
    }

    private Answer logIn(Api at, UnaryOperator<String> onTheWayBack) {
        Answer leaving = new Session(hub.url(), "none=none").post("/login/provider", Map.of("account", at.account()));
        String back = new Request("GET", URI.create(leaving.header("Location")))
                .send()
                .header("Location");
        return new Request("GET", URI.create(onTheWayBack.apply(back)))
                .header("Cookie", leaving.header("Set-Cookie").replaceAll(";.*", ""))
                .send();
    }

    private static void assertRefused(Answer answer, String words) {
        assertThat(answer.text()).contains(words);
        assertThat(answer.response().headers().allValues("Set-Cookie"))
                .noneMatch(cookie -> cookie.startsWith("crossdock-session"));
    }
}
