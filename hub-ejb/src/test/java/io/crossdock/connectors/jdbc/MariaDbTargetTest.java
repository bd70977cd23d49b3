package io.crossdock.connectors.jdbc;

import static io.crossdock.connectors.Fixtures.ABSENT;
import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.into;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.tenant;
import static io.crossdock.connectors.TestChange.delete;
import static io.crossdock.connectors.TestChange.insert;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.connectors.Reach;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.TestLoad;
import io.crossdock.servers.MariaDbServer;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MariaDbTargetTest extends DatabaseContract {
    private final String user = "u" + UUID.randomUUID().toString().replace("-", "");
    private final String url = MariaDbServer.shared().createUser(user, TestDatabase.PASSWORD);

    @Override
    List<List<String>> run(String sql) {
        try (Connection connection = DriverManager.getConnection(
                url + "?allowMultiQueries=true&sessionVariables=sql_mode=ANSI_QUOTES", user, TestDatabase.PASSWORD)) {
            return TestDatabase.run(connection, sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    protected JdbcSettings settings() {
        return new JdbcSettings(url, user, TestDatabase.PASSWORD, null, null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sku varchar(9) character set latin1, title text | K🍮 | Mug
            sku text, title text character set latin1       | K1  | 🍮
            sku text, title enum('Cup')                     | K1  | Mug
            sku text, title date                            | K1  | 2027-02-30
            sku text, title double                          | K1  | 12 kg
            sku text, title json                            | K1  | {
            sku int, title text                             | abc | Mug
            sku text, title text, other int not null        | K1  | Mug
            """)
    void aLaxServerStillChangesNoValue(String columns, String sku, String title) {
        run("create table picky (" + columns + "); insert into picky (sku) values ('0')");
        List<List<String>> before = run("select * from picky");

        TestLoad load = deliver(1, TestLoad.of(into("picky"), insert(sku, title, ABSENT), delete(sku)));

        assertThat(load.receipts().get(0).result()).isEqualTo(Receipt.Result.REFUSED);
        assertThat(run("select * from picky")).isEqualTo(before);
    }

    @Test
    void aRecordThatIsTooLargeToSendIsRefusedAndAZeroCharacterArrives() {
        run("alter table item modify title longtext");

        TestLoad load =
                deliver(1, TestLoad.of(plan, insert("K1", "x".repeat(17 << 20), "1"), insert("K2", "a\0b", "2")));

        assertThat(load.receipt("K1").reason()).contains("max_allowed_packet");
        assertThat(received()).containsExactly(List.of("K2", "a\0b", "2"));
    }

    @Test
    void longIntegerKeysStayApart() {
        run("create table ids (sku bigint primary key, title text); insert into ids values (9007199254740992, 'Mug')");

        deliver(1, TestLoad.of(into("ids"), insert("9007199254740993", "Cup", ABSENT)));

        assertThat(run("select * from ids")).hasToString("[[9007199254740992, Mug], [9007199254740993, Cup]]");
    }

    @Test
    void aTableWithoutTransactionsFailsTheAttempt() {
        run("alter table item engine MyISAM");

        assertThatThrownBy(() -> deliver(1, TestLoad.of(plan, insert("K1", "Mug", "1"))))
                .hasMessageContaining("MyISAM has no transactions");
    }

    @Test
    void aMissingPermissionFailsTheAttemptAndRefusesNoRecord() {
        MariaDbServer.shared().asAdmin("revoke insert on %1$s.* from %1$s".formatted(user));

        assertThatThrownBy(() -> deliver(1, TestLoad.of(plan, insert("K1", "Mug", "1"))))
                .hasMessageContainingAll("Table item: ", "denied");
    }

    @Test
    void aConnectionThatAsksForTlsDoesNotGoWithoutIt() {
        JdbcSettings strict =
                new JdbcSettings(url, user, TestDatabase.PASSWORD, Map.of("sslMode", "verify-full"), null);
        JdbcSettings inUrl = new JdbcSettings(url + "?sslMode=trust", user, TestDatabase.PASSWORD, null, null);

        assertThat(List.of(strict, inUrl))
                .allSatisfy(settings -> assertThatThrownBy(
                                () -> Session.open(settings, MAIN).close())
                        .hasMessageContaining("ssl"));
    }

    @Test
    void optionsAreTheOperatorsAndNeverLetTheServerReadFiles() {
        assertThat(check(url + "?sslMode=trust", Map.of("useCompression", "true"), tenant("127.0.0.1")))
                .hasSize(2);
        assertThat(check(url + "?sslMode=trust", Map.of("useCompression", "true"), MAIN))
                .isEmpty();
        assertThat(check(url + "?allowLocalInfile=true", Map.of(), MAIN)).hasSize(1);
        assertThat(check(url, Map.of("allowLocalInfile", "true"), MAIN)).hasSize(1);
        assertThat(check(url, Map.of("sslmod", "trust"), MAIN)).hasSize(1);
    }

    private List<String> check(String address, Map<String, String> options, Reach reach) {
        return problems(found -> new JdbcSettings(address, user, null, options, null).check(reach, found));
    }
}
