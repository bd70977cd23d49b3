package io.crossdock.connectors.http.client;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Guard;
import io.crossdock.connectors.Reach;
import io.crossdock.platform.Problems;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.function.Function;

/** Opens connections, and holds what their users on this node share: tokens and rate limits. */
@ApplicationScoped
public class WebServices {
    private record Client(String account, HttpSettings.OAuth2 oauth2, String secret) {}

    private record Limited(String account, String url, HttpSettings.RateLimit limit) {}

    private final HttpPool pool;
    private final Clock clock;
    private final LoadingCache<Client, AccessToken> tokens =
            whileUsed(client -> new AccessToken(client.oauth2(), client.secret()));
    private final LoadingCache<Limited, Pace> paces =
            whileUsed(limited -> new Pace(limited.limit().gap()));

    /** For the container's proxy. */
    public WebServices() {
        this(new HttpPool(), Clock.systemUTC());
    }

    @Inject
    public WebServices(HttpPool pool, Clock clock) {
        this.pool = pool;
        this.clock = clock;
    }

    public WebService open(HttpSettings settings, Reach reach) {
        // Variables and the allow-list may have changed since the connection was saved.
        Problems problems = new Problems();
        settings.check(reach, problems);
        ConnectorFailure.throwIfAny(problems);
        AccessToken token = settings.oauth2() == null
                ? null
                : tokens.getUnchecked(
                        new Client(reach.account(), settings.oauth2(), requireNonNull(settings.clientSecret())));
        Pace pace = settings.rateLimit() == null
                ? null
                : paces.getUnchecked(new Limited(reach.account(), settings.url(), settings.rateLimit()));
        return new WebService(settings, new Transport(pool, new Guard(reach), settings.timeout()), clock, token, pace);
    }

    private static <K, V> LoadingCache<K, V> whileUsed(Function<K, V> create) {
        return CacheBuilder.newBuilder().expireAfterAccess(Duration.ofDays(1)).build(CacheLoader.from(create::apply));
    }
}
