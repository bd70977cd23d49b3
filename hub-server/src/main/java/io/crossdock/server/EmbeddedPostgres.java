package io.crossdock.server;

import io.crossdock.broker.Database;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.postgresql.PGConnection;

/** A durable PostgreSQL on a loopback port of its own, which is started again if it dies. */
public final class EmbeddedPostgres implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(EmbeddedPostgres.class.getName());
    private static final String SUPERUSER_SECRET = "postgres-password";

    private final DataFolder data;
    private final PostgresCluster cluster;
    private final int port;
    private final CountDownLatch closing = new CountDownLatch(1);
    private final Thread watcher = new Thread(this::keepRunning, "postgres-watcher");

    private EmbeddedPostgres(DataFolder data, PostgresCluster cluster, int port) {
        this.data = data;
        this.cluster = cluster;
        this.port = port;
    }

    /** Starts the server of this folder, after stopping one that a killed launcher left behind. */
    public static EmbeddedPostgres start(DataFolder data) throws IOException, InterruptedException {
        PostgresCluster cluster = new PostgresCluster(data);
        data.secrets().password(SUPERUSER_SECRET);
        cluster.create(data.secrets().file(SUPERUSER_SECRET).path());
        cluster.stop();
        int port = portFile(data).exists() && Ports.isFree(port(data)) ? port(data) : Ports.free();
        portFile(data).write(Integer.toString(port));
        cluster.start(port);
        EmbeddedPostgres postgres = new EmbeddedPostgres(data, cluster, port);
        postgres.watcher.setDaemon(true);
        postgres.watcher.start();
        return postgres;
    }

    /** See {@link #database(DataFolder, String)}. */
    public Database database(String name) throws IOException, SQLException {
        return database(data, name);
    }

    /**
     * A database on the server that runs in this folder, whichever process started it. It is created if it is new, with
     * an owner of the same name who is no superuser and is the only one to connect.
     */
    public static Database database(DataFolder data, String name) throws IOException, SQLException {
        Database database = new Database(url(data, name), name, data.secrets().password("database-" + name));
        try (Connection admin = superuser(data).connect();
                Statement sql = admin.createStatement()) {
            PGConnection postgres = admin.unwrap(PGConnection.class);
            String quoted = postgres.escapeIdentifier(name);
            if (isMissing(admin, "select from pg_roles where rolname = ?", name)) {
                sql.execute("create role " + quoted + " login");
            }
            postgres.alterUserPassword(name, database.password().toCharArray(), "scram-sha-256");
            if (isMissing(admin, "select from pg_database where datname = ?", name)) {
                sql.execute("create database " + quoted + " owner " + quoted);
            }
            sql.execute("revoke all on database " + quoted + " from public");
        }
        return database;
    }

    public static Database superuser(DataFolder data) throws IOException {
        return new Database(
                url(data, "postgres"), PostgresCluster.SUPERUSER, data.secrets().password(SUPERUSER_SECRET));
    }

    @Override
    public void close() throws IOException {
        closing.countDown();
        try {
            watcher.join();
            cluster.stop();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("Interrupted while PostgreSQL stops", e);
        }
    }

    private void keepRunning() {
        try {
            while (!closing.await(1, TimeUnit.SECONDS)) {
                restartIfDead();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void restartIfDead() throws InterruptedException {
        try {
            if (cluster.process().isEmpty()) {
                LOG.warning("PostgreSQL has ended, and is started again");
                cluster.start(port);
            }
        } catch (IOException | StartFailure e) {
            LOG.log(Level.WARNING, "PostgreSQL did not start, and will be tried again: {0}", e.getMessage());
        }
    }

    private static boolean isMissing(Connection admin, String sql, String name) throws SQLException {
        try (PreparedStatement query = admin.prepareStatement(sql)) {
            query.setString(1, name);
            try (ResultSet rows = query.executeQuery()) {
                return !rows.next();
            }
        }
    }

    private static String url(DataFolder data, String database) throws IOException {
        return "jdbc:postgresql://127.0.0.1:" + port(data) + "/" + database;
    }

    private static int port(DataFolder data) throws IOException {
        return Integer.parseInt(portFile(data).read());
    }

    private static DurableFile portFile(DataFolder data) throws IOException {
        return new DurableFile(data.postgres(), "port");
    }
}
