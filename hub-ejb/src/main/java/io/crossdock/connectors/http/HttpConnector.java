package io.crossdock.connectors.http;

import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.Source;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.connectors.Target;
import io.crossdock.connectors.http.client.HttpSettings;
import io.crossdock.connectors.http.client.Urls;
import io.crossdock.connectors.http.client.WebServices;
import io.crossdock.connectors.http.requests.Routes;
import io.crossdock.connectors.http.sending.WebDelivery;
import io.crossdock.platform.Problems;
import io.crossdock.records.Schema;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;

/** The connection type {@code http}. */
@ApplicationScoped
public class HttpConnector implements Target<HttpSettings>, Source<HttpSettings> {
    private final WebServices services;

    /** For the container's proxy. */
    protected HttpConnector() {
        this(new WebServices());
    }

    @Inject
    HttpConnector(WebServices services) {
        this.services = services;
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
        return HttpSettings.SECRETS;
    }

    @Override
    public void check(HttpSettings settings, Reach reach, Problems problems) {
        settings.check(reach, problems);
    }

    @Override
    public void check(Layout layout, Problems problems) {
        if (layout.plan().into() != null) {
            problems.at("into").add("does not apply to an http connection; use request.path");
        }
        if (layout.plan().createTable()
                || layout.plan().counterpart() != null
                || layout.plan().mode() == Plan.Mode.REPLACE) {
            problems.add("createTable, counterpart and mode: replace do not apply to an http connection");
        }
        Routes.of(layout, problems);
    }

    @Override
    public boolean nests(Plan plan) {
        return true;
    }

    @Override
    public boolean settlesAsItGoes() {
        return true;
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
            new Pages(services.open(settings, reach), fetch.spec()).writeTo(publication);
            return null;
        });
    }

    @Override
    public void deliver(HttpSettings settings, Reach reach, Delivery delivery) {
        new WebDelivery(services.open(settings, reach), delivery).send();
    }
}
