package io.crossdock.monitoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.google.common.net.InetAddresses;
import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.platform.Refusal;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.MimeMessage;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The SMTP server of the hub's settings. */
final class MailServer {
    private static final Pattern URL =
            Pattern.compile("(smtps?)://([A-Za-z0-9._-]+|\\[[0-9A-Fa-f:.]+])(?::(\\d{1,5}))?/?");
    private static final Pattern ADDRESS =
            Pattern.compile("[\\w+'=&-]+(\\.[\\w+'=&-]+)*@[A-Za-z0-9-]+(\\.[A-Za-z0-9-]+)*");
    private static final int LONGEST_ADDRESS = 254;
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    private final Properties properties = new Properties();
    private final @Nullable String user;
    private final @Nullable String password;

    private MailServer(Matcher url, String from, @Nullable String user, @Nullable String password) {
        this.user = user;
        this.password = password;
        String host = url.group(2);
        boolean tlsAtOnce = url.group(1).equals("smtps");
        boolean upgrades = !tlsAtOnce && !isLoopback(host);
        properties.setProperty("mail.from", from);
        set("host", host);
        set("port", requireNonNullElse(url.group(3), tlsAtOnce ? "465" : "25"));
        set("auth", user != null);
        set("ssl.enable", tlsAtOnce);
        set("ssl.checkserveridentity", true);
        set("socketFactory.fallback", false);
        set("starttls.enable", upgrades);
        set("starttls.required", upgrades && user != null);
        List.of("connectiontimeout", "timeout", "writetimeout").forEach(key -> set(key, TIMEOUT.toMillis()));
    }

    /** Throws a {@link Refusal} if the settings are missing or unsound. It quotes none, since tenants read it. */
    static MailServer from(Function<String, Optional<String>> settings) {
        Matcher url = URL.matcher(settings.apply("HUB_SMTP_URL")
                .orElseThrow(() -> Refusal.invalid("The hub has no mail server; HUB_SMTP_URL is not set")));
        if (!url.matches()) {
            throw Refusal.invalid("HUB_SMTP_URL must be smtp://HOST[:PORT] or smtps://HOST[:PORT]");
        }
        String from = settings.apply("HUB_MAIL_FROM")
                .filter(MailServer::isAddress)
                .orElseThrow(() -> Refusal.invalid("HUB_MAIL_FROM must be set to a plain address"));
        Optional<String> user = settings.apply("HUB_SMTP_USER");
        Optional<String> password = settings.apply("HUB_SMTP_PASSWORD");
        if (user.isPresent() != password.isPresent()) {
            throw Refusal.invalid("HUB_SMTP_USER and HUB_SMTP_PASSWORD must be set together");
        }
        return new MailServer(url, from, user.orElse(null), password.orElse(null));
    }

    /** Stricter than the standard: no display names, groups, routes or quoting. */
    static boolean isAddress(String text) {
        return text.length() <= LONGEST_ADDRESS && ADDRESS.matcher(text).matches();
    }

    void send(String to, String subject, String body) {
        try {
            MimeMessage mail = new MimeMessage(session());
            mail.setFrom();
            mail.setRecipients(Message.RecipientType.TO, to);
            mail.setSubject(subject, UTF_8.name());
            mail.setHeader("Auto-Submitted", "auto-generated");
            mail.setText(body, UTF_8.name());
            Transport.send(mail, user, password);
        } catch (MessagingException e) {
            throw new ConnectorFailure(
                    "The mail was not sent: " + Throwables.getRootCause(e).getMessage(), e);
        }
    }

    Session session() {
        return Session.getInstance(properties);
    }

    private void set(String key, Object value) {
        properties.setProperty("mail.smtp." + key, value.toString());
    }

    /** By the name alone, since what another name resolves to may change. */
    private static boolean isLoopback(String host) {
        return host.equalsIgnoreCase("localhost")
                || (InetAddresses.isUriInetAddress(host)
                        && InetAddresses.forUriString(host).isLoopbackAddress());
    }
}
