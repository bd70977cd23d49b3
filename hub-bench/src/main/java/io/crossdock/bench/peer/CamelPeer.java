package io.crossdock.bench.peer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.camel.CamelContext;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.component.jms.JmsComponent;
import org.apache.camel.impl.DefaultCamelContext;

/** Runs the routes. Each line of input names an endpoint and a body to send there; the end of input ends the process. */
public final class CamelPeer {
    /** Printed after the start, and after each line's work. */
    public static final String READY = "ready";

    private CamelPeer() {}

    public static void main(String[] arguments) {
        Logger.getLogger("").setLevel(Level.WARNING);
        try {
            serve(start().createProducerTemplate());
            System.exit(0);
        } catch (Exception e) {
            Logger.getGlobal().log(Level.SEVERE, "The peer failed", e);
            System.exit(1);
        }
    }

    private static CamelContext start() throws Exception {
        CamelContext camel = new DefaultCamelContext();
        camel.setStreamCaching(false);
        camel.getRegistry().bind("database", database("HUB_DB"));
        camel.getRegistry().bind("target", database("TARGET_DB"));
        // The driver streams a result only inside a transaction.
        HikariDataSource cursor = database("HUB_DB");
        cursor.setAutoCommit(false);
        cursor.setMaximumPoolSize(1);
        // Enough to join two publications without spilling to disk.
        cursor.addDataSourceProperty("options", "-c work_mem=256MB");
        camel.getRegistry().bind("cursor", cursor);
        JmsComponent jms = new JmsComponent();
        jms.setConnectionFactory(new ActiveMQConnectionFactory(
                setting("HUB_BROKER_URL") + "?consumerWindowSize=65536",
                setting("HUB_BROKER_USER"),
                setting("HUB_BROKER_PASSWORD")));
        camel.addComponent("jms", jms);
        camel.addRoutes(new NotifyRoute());
        camel.addRoutes(new PublishRoute());
        camel.addRoutes(new LoadRoutes());
        camel.addRoutes(new Posts());
        camel.addRoutes(new KeyedRoute());
        camel.addRoutes(new RelayRoute());
        camel.start();
        return camel;
    }

    private static HikariDataSource database(String prefix) {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(setting(prefix + "_URL") + "?reWriteBatchedInserts=true");
        pool.setUsername(setting(prefix + "_USER"));
        pool.setPassword(setting(prefix + "_PASSWORD"));
        pool.setMaximumPoolSize(NotifyRoute.CONSUMERS);
        return pool;
    }

    private static void serve(ProducerTemplate routes) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.out.println(READY);
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] request = line.split(" ", 2);
            routes.sendBody(request[0], request[1]);
            System.out.println(READY);
        }
    }

    private static String setting(String name) {
        return requireNonNull(System.getenv(name), name);
    }
}
