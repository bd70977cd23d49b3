package io.crossdock.server;

import io.crossdock.broker.Database;
import io.crossdock.client.HubClient;
import io.crossdock.client.Request;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.io.IOUtils;

/** A sample hub, set up and kept busy through the REST API. examples/demo describes it. */
final class Demo implements AutoCloseable {
    private final DataFolder data;
    private final URI url;
    private final Deque<Closeable> parts = new ArrayDeque<>();

    Demo(DataFolder data, URI url) {
        this.data = data;
        this.url = url;
    }

    /** Returns what to tell the operator. */
    String start() throws IOException, SQLException {
        Secrets secrets = data.secrets();
        HubClient hub = new HubClient(url, AdminCredential.KEY.read(secrets));
        parts.push(hub::close);
        DurableFile progress = secrets.file("demo");
        if (!progress.exists()) {
            if (!hub.call(Request.get("definitions")).isEmpty()) {
                throw new StartFailure("This hub has definitions of its own. Give the demo another --data.");
            }
            progress.write("begun");
        }
        String token = secrets.password("demo-marketplace");
        DemoMarketplace marketplace = new DemoMarketplace(token);
        parts.push(marketplace);
        Database shop = EmbeddedPostgres.database(data, "shop");
        DemoCompanies companies = new DemoCompanies(hub, url, secrets);
        // Ports may differ from start to start.
        companies.setVariable("shop_url", shop.url());
        companies.setVariable("marketplace_url", marketplace.url().toString());
        companies.setSecret("shop_password", shop.password());
        companies.setSecret("marketplace_token", token);
        if (!progress.read().equals("done")) {
            companies.found();
            progress.write("done");
        }
        parts.push(new DemoTraffic(hub));
        return "The demo is running. Three products are missing from the marketplace: log in and find out why.\n"
                + companies.logins();
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(parts.toArray(Closeable[]::new));
    }
}
