package io.crossdock.broker;

import java.sql.Connection;
import java.sql.SQLException;
import org.postgresql.ds.PGSimpleDataSource;

/** A PostgreSQL database and the credentials that open it. */
public record Database(String url, String user, String password) {
    private static final int CONNECT_SECONDS = 3;

    public Connection connect() throws SQLException {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setConnectTimeout(CONNECT_SECONDS);
        source.setUrl(url);
        return source.getConnection(user, password);
    }

    @Override
    public String toString() {
        return "database of " + user;
    }
}
