package io.crossdock.monitoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.platform.Refusal;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MailServerTest {
    private final GreenMail greenMail = new GreenMail(new ServerSetup[] {
        new ServerSetup(0, "127.0.0.1", "smtp").dynamicPort(), new ServerSetup(0, "127.0.0.1", "smtps").dynamicPort()
    });

    @AfterEach
    void stop() {
        greenMail.stop();
    }

    @Test
    void itLogsInAndSendsAnyText() throws MessagingException, IOException {
        greenMail.start();
        greenMail.setUser("hub", "secret");

        server("smtp://127.0.0.1:" + greenMail.getSmtp().getPort()).send("ops@example.com", "Alert", "Größe ✓");

        MimeMessage mail = greenMail.getReceivedMessages()[0];
        assertThat(mail.getHeader("From")).containsExactly("hub@example.com");
        assertThat(mail.getContent().toString()).contains("Größe ✓");
    }

    @Test
    void aWrongPasswordFailsWithoutBeingQuoted() {
        greenMail.start();
        greenMail.setUser("hub", "another");

        assertThatThrownBy(
                        () -> server("smtp://127.0.0.1:" + greenMail.getSmtp().getPort())
                                .send("ops@example.com", "Alert", "Text"))
                .isInstanceOf(ConnectorFailure.class)
                .hasMessageContaining("535")
                .hasMessageNotContaining("secret");
    }

    @Test
    void aServerWithASelfSignedCertificateGetsNothing() {
        greenMail.start();
        greenMail.setUser("hub", "secret");

        assertThatThrownBy(
                        () -> server("smtps://127.0.0.1:" + greenMail.getSmtps().getPort())
                                .send("ops@example.com", "Alert", "Text"))
                .isInstanceOf(ConnectorFailure.class)
                .cause()
                .hasCauseInstanceOf(SSLException.class);
        assertThat(greenMail.getReceivedMessages()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "smtp://mail.example:587, true",
        "smtp://127.0.0.1.example, true",
        "smtp://localhost, false",
        "smtp://[::1]:25, false"
    })
    void credentialsNeedTlsBeyondLoopback(String url, String required) {
        assertThat(server(url).session().getProperty("mail.smtp.starttls.required"))
                .isEqualTo(required);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mail.example", "http://mail.example", "smtp://hub:secret@mail.example"})
    void anUnsoundUrlIsRefusedWithoutBeingQuoted(String url) {
        assertThatThrownBy(() -> server(url))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("HUB_SMTP_URL")
                .hasMessageNotContaining("mail.example");
    }

    @Test
    void withoutAUrlThereIsNoServer() {
        assertThatThrownBy(() -> MailServer.from(name -> Optional.empty()))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("no mail server");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a@example.com\r\nBcc: b@example.com",
                "a@example.com\n",
                "a@example.com, b@example.com",
                "A <a@example.com>",
                "all:a@example.com;",
                "a"
            })
    void onlyOnePlainAddressIsAnAddress(String text) {
        assertThat(MailServer.isAddress(text)).isFalse();
    }

    private static MailServer server(String url) {
        Map<String, String> settings = Map.of(
                "HUB_SMTP_URL",
                url,
                "HUB_MAIL_FROM",
                "hub@example.com",
                "HUB_SMTP_USER",
                "hub",
                "HUB_SMTP_PASSWORD",
                "secret");
        return MailServer.from(name -> Optional.ofNullable(settings.get(name)));
    }
}
