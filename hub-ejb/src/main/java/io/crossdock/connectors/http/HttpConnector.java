package io.crossdock.connectors.http;

import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Fetch;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.Source;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.connectors.Target;
import io.crossdock.connectors.http.client.Call;
import io.crossdock.connectors.http.client.HttpSettings;
import io.crossdock.connectors.http.client.Reply;
import io.crossdock.connectors.http.client.Urls;
import io.crossdock.connectors.http.client.WebService;
import io.crossdock.connectors.http.client.WebServices;
import io.crossdock.connectors.http.requests.Routes;
import io.crossdock.connectors.http.sending.WebDelivery;
import io.crossdock.platform.Problems;
import io.crossdock.records.Schema;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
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

    /** Few services have anything at their bare address, so only a refused login or a fault of theirs counts against it. */
    @Override
    public String probe(HttpSettings settings, Reach reach) {
        WebService service = services.open(settings, reach);
        service.awaitTurn();
        Reply reply = service.send(new Call("HEAD", service.url(null), Map.of(), new byte[0], 0));
        int status = reply.status();
        if (status == 401 || status == 403 || status / 100 == 3 || (status >= 500 && status != 501)) {
            throw service.failure(reply);
        }
        return reply.isSuccess()
                ? "The service answers."
                : "The service answers. Its bare address gives " + status + ", so the login is still untested.";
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
