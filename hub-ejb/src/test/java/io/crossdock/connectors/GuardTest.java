package io.crossdock.connectors;

import static io.crossdock.connectors.Fixtures.MAIN;
import static io.crossdock.connectors.Fixtures.problems;
import static io.crossdock.connectors.Fixtures.tenant;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.platform.Refusal;
import java.net.InetAddress;
import java.net.UnknownHostException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Classifies addresses only: nothing here connects, and the one name that is looked up is localhost. */
class GuardTest {
    private static boolean allows(Reach reach, String host, String address, int port) throws UnknownHostException {
        return new Guard(reach).allows(host, InetAddress.getByName(address), port);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shop.example",
                "Shop.Example:443",
                "db_1",
                "10.0.0.1",
                "10.0.0.0/8",
                "10.1.2.3/16:5432",
                "::1",
                "fd00::/8",
                "[::1]:22",
                "[fd00::/8]:22",
                "0.0.0.0/0"
            })
    void anEntryIsANameAnAddressOrARangeWithAnOptionalPort(String entry) {
        assertThat(AllowedHost.parse(entry).allowsPort(1)).isEqualTo(!entry.matches(".*[^:]:\\d+"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "", " ", "*", "*.example", "http://shop.example", "shop.example/api", "shop.example:0",
                        "shop.example:65536",
                "10.0.0.0/33", "10.1", "300.1.1.1", "2130706433", "10.0.0.1-9", "user@shop.example", "a b", "/8"
            })
    void anyOtherEntryIsRefused(String entry) {
        assertThatThrownBy(() -> AllowedHost.parse(entry))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("'" + entry + "'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "127.0.0.1",
                "127.9.9.9",
                "0.0.0.0",
                "10.1.2.3",
                "172.31.255.255",
                "192.168.0.1",
                "169.254.1.1",
                "100.64.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "fe80::1",
                "fd00::1",
                "ff02::1",
                "::ffff:10.0.0.1",
                "::10.0.0.1",
                "64:ff9b::a00:1",
                "2002:a00:1::",
                "2001::1"
            })
    void anInternalAddressMustBeAllowedItself(String address) throws UnknownHostException {
        String canonical = InetAddress.getByName(address).getHostAddress();

        assertThat(allows(tenant("shop.example", "0.0.0.0/0", "::/0"), "shop.example", address, 443))
                .isFalse();
        assertThat(allows(tenant(canonical), "shop.example", address, 443)).isTrue();
        assertThat(allows(MAIN, "shop.example", address, 443)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"11.0.0.1", "172.32.0.1", "100.128.0.1", "223.255.255.1", "2a00::1"})
    void aPublicAddressIsAllowedByItsNameOrByARange(String address) throws UnknownHostException {
        assertThat(allows(tenant("shop.example"), "SHOP.example", address, 443)).isTrue();
        assertThat(allows(tenant("0.0.0.0/0", "::/0"), "shop.example", address, 443))
                .isTrue();
        assertThat(allows(tenant("shop.example"), "other.shop.example", address, 443))
                .isFalse();
        assertThat(allows(tenant(), "shop.example", address, 443)).isFalse();
    }

    @Test
    void aRangeAndAPortAllowNoOthers() throws UnknownHostException {
        Reach reach = tenant("10.1.0.0/16:5432");

        assertThat(allows(reach, "db", "10.1.255.1", 5432)).isTrue();
        assertThat(allows(reach, "db", "10.2.0.1", 5432)).isFalse();
        assertThat(allows(reach, "db", "10.1.255.1", 22)).isFalse();
    }

    @Test
    void anAllowedNameThatResolvesToLoopbackIsRefusedWithoutShowingTheAddress() {
        assertThatThrownBy(() -> new Guard(tenant("localhost")).resolve("localhost", 80))
                .hasMessageContaining("not allowed to reach localhost:80")
                .hasMessageNotContaining("127.0.0.1");
    }

    @Test
    void resolvingGivesOnlyTheAllowedAddresses() throws UnknownHostException {
        assertThat(new Guard(tenant("127.0.0.1")).resolve("localhost", 80))
                .extracting(InetAddress::getHostAddress)
                .containsOnly("127.0.0.1");
    }

    @Test
    void aHostThatCannotBeAllowedIsReportedWhenSaved() {
        Guard guard = new Guard(tenant("shop.example", "[::1]:80"));

        assertThat(problems(found -> guard.check("shop.example", 443, found))).isEmpty();
        assertThat(problems(found -> guard.check("[::1]", 80, found))).isEmpty();
        assertThat(problems(found -> guard.check("other.example", 443, found))).hasSize(1);
        assertThat(problems(found -> guard.check("127.0.0.1", 80, found))).hasSize(1);
    }
}
