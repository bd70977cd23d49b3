package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.tenant;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.connectors.Reach;
import io.crossdock.platform.Lifecycle;
import java.sql.SQLException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SessionPoolTest {
    private final TestDatabase database = new TestDatabase();
    private final SessionPool pool = TestDatabase.connector().sessions;

    @AfterEach
    void stop() {
        pool.stop(new Lifecycle.Stopping());
    }

    private Session use(JdbcSettings settings, Reach reach) throws SQLException {
        List<Session> lent = new ArrayList<>();
        pool.lend(settings, reach, lent::add);
        return lent.get(0);
    }

    private Session use() throws SQLException {
        return use(database.settings(), MAIN);
    }

    @Test
    void aSessionServesOnlyTheSameAccountWithTheSameSettings() throws SQLException {
        Session first = use();
        JdbcSettings wrongPassword = new JdbcSettings(database.settings().url(), database.user, "wrong", null, null);

        assertThat(use(database.settings(), tenant("127.0.0.1"))).isNotSameAs(first);
        assertThatThrownBy(() -> use(wrongPassword, MAIN)).hasMessageContaining("password");
        assertThat(use()).isSameAs(first);
    }

    @Test
    void aSessionThatTheServerEndedIsReplaced() throws SQLException {
        use();
        database.asAdmin(
                "select pg_terminate_backend(pid, 5000) from pg_stat_activity where usename = '" + database.user + "'");

        assertThat(use().isAlive()).isTrue();
    }

    @Test
    void aSessionIsClosedAfterAFailure() throws SQLException {
        Session first = use();

        assertThatThrownBy(() -> pool.lend(database.settings(), MAIN, session -> session.execute("nonsense")))
                .isInstanceOf(SQLException.class);
        assertThat(first.isAlive()).isFalse();
    }

    @Test
    @SuppressWarnings("UnnecessaryAssignment") // No container injects here.
    void aSessionIsClosedOnceItHasIdled() throws SQLException {
        Session first = use();
        pool.run();
        assertThat(first.isAlive()).isTrue();

        pool.clock = Clock.offset(pool.clock, SessionPool.LONGEST_IDLE.plusSeconds(1));
        pool.run();

        assertThat(first.isAlive()).isFalse();
    }

    @Test
    void theOldestSessionMakesRoomAndNoneOutlivesTheHub() throws SQLException {
        Session oldest = use();
        List<Session> others = new ArrayList<>();
        for (int i = 0; i < SessionPool.MOST_IDLE; i++) {
            others.add(use(database.settings(), new Reach("account" + i, true, List.of())));
        }
        assertThat(List.of(oldest.isAlive(), others.get(0).isAlive())).containsExactly(false, true);

        stop();

        assertThat(List.of(others.get(0).isAlive(), use().isAlive())).containsOnly(false);
    }
}
