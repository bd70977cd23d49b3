package io.crossdock.connectors.http;

import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.Request;
import io.crossdock.connectors.Source;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.connectors.Target;
import io.crossdock.platform.Problems;
import io.crossdock.records.Schema;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;

/** The connection type {@code http}. */
@ApplicationScoped
public class HttpConnector implements Target<HttpSettings>, Source<HttpSettings> {
    private static final List<String> METHODS = List.of("POST", "PUT", "PATCH");
    private static final int LARGEST_BATCH = 100_000;

    private final HttpPool pool;

    /** For the container's proxy. */
    protected HttpConnector() {
        this(new HttpPool());
    }

    @Inject
    HttpConnector(HttpPool pool) {
        this.pool = pool;
    }

    @Override
    public String type() {
        return "http";
    }

    @Override
    public Class<HttpSettings> settingsType() {
        return HttpSettings.class;
    }

    @Override
    public Set<String> secretSettings() {
        return Set.of("headers");
    }

    @Override
    public void check(HttpSettings settings, Reach reach, Problems problems) {
        settings.check(reach, problems);
    }

    @Override
    public void check(Layout layout, Problems problems) {
        Plan plan = layout.plan();
        if (plan.into() != null) {
            problems.at("into").add("does not apply to an http connection; use request.path");
        }
        Request request = plan.request();
        if (request == null) {
            return;
        }
        Problems place = problems.at("request");
        if (!METHODS.contains(Batches.methodOf(request))) {
            place.at("method").add("must be one of " + String.join(", ", METHODS));
        }
        if (request.batchSize() != null && (request.batchSize() < 1 || request.batchSize() > LARGEST_BATCH)) {
            place.at("batchSize").add("must be from 1 to " + LARGEST_BATCH);
        }
        Urls.checkPath(request.path(), place.at("path"));
    }

    @Override
    public void check(SourceSpec spec, Schema schema, Problems problems) {
        spec.checkKeys(List.of("path", "paging", "contentType"), schema, problems);
        Urls.checkPath(spec.path(), problems.at("path"));
        if (spec.paging() != null) {
            Pages.check(spec.paging(), problems.at("paging"));
        }
    }

    @Override
    public void fetch(HttpSettings settings, Reach reach, Fetch fetch) {
        fetch.publish(null, publication -> {
            new Pages(new WebService(pool, settings, reach), fetch.spec()).writeTo(publication);
            return null;
        });
    }

    @Override
    public void deliver(HttpSettings settings, Reach reach, Delivery delivery) {
        try {
            new Batches(new WebService(pool, settings, reach), delivery).send();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
