package io.crossdock.web.console.setup;

import static io.crossdock.web.console.controls.Member.beside;
import static io.crossdock.web.console.controls.Member.card;
import static io.crossdock.web.console.controls.Member.fold;
import static io.crossdock.web.console.controls.Member.setting;

import io.crossdock.web.console.controls.Group;
import io.crossdock.web.console.controls.Input;
import io.crossdock.web.console.controls.Rows;
import io.crossdock.web.console.controls.Secret;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The types of connection, each with its form. */
public enum ConnectionType {
    FOLDER("Folder", "CSV, Excel, JSON or XML files in a folder on the hub's machine"),
    JDBC("Database", "Tables in PostgreSQL or MariaDB"),
    HTTP("Web service", "A REST API that takes or gives JSON or XML"),
    SFTP("SFTP server", "Files on a partner's server"),
    JMS("Queue", "Messages on the hub's own broker"),
    ITEMS("Item table", "The items that people keep in this hub");

    private static final String SECRET_HINT = "Stored encrypted, and never shown again.";

    private final String title;
    private final String about;

    ConnectionType(String title, String about) {
        this.title = title;
        this.about = about;
    }

    static Optional<ConnectionType> named(String key) {
        return Stream.of(values()).filter(type -> type.key().equals(key)).findFirst();
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    public String about() {
        return about;
    }

    public String icon() {
        return switch (this) {
            case FOLDER -> "folder2-open";
            case JDBC -> "database";
            case HTTP -> "globe";
            case SFTP -> "hdd-network";
            case JMS -> "envelope";
            case ITEMS -> "table";
        };
    }

    Group form() {
        return switch (this) {
            case FOLDER ->
                Group.of(
                        card(
                                title,
                                setting("path", "Folder", Input.code("outbox"))
                                        .hint(
                                                "Below your account's folder in the hub's data folder. It is created if it is missing.")));
            case JDBC -> database();
            case HTTP -> webService();
            case SFTP -> sftp();
            case JMS -> Group.of();
            case ITEMS ->
                Group.of(card(
                        title,
                        beside(
                                setting(
                                        "table",
                                        "Item table",
                                        Input.line("")
                                                .suggesting(spot ->
                                                        Input.named(Parts.keys(spot.definitions("itemTables"))))),
                                setting("partition", "Partition", Input.line("All")))));
        };
    }

    private static Group database() {
        return Group.of(card(
                "Database",
                setting("url", "Address", Input.code("jdbc:postgresql://db.example:5432/shop"))
                        .hint("For MariaDB it starts with jdbc:mariadb://"),
                beside(
                        setting("user", "User", Input.line("")),
                        setting("password", "Password", Secret.line()).hint(SECRET_HINT)),
                fold(
                        "More settings",
                        Parts.duration("timeout", "Time limit of one statement", "30m"),
                        Parts.texts("options", "Options of the driver", "option"))));
    }

    private static Group webService() {
        return Group.of(
                card(
                        "Web service",
                        setting("url", "Address", Input.code("https://shop.example/api")),
                        fold(
                                "Limits",
                                Parts.duration("timeout", "Time limit of one request", "30s"),
                                setting(
                                        "rateLimit",
                                        "",
                                        Group.columns(
                                                setting(
                                                        "requests",
                                                        "At most this many requests",
                                                        Input.number("No limit")),
                                                Parts.duration("per", "Within", "1s"))))),
                card(
                                "Login",
                                fold("A token", setting("token", "Bearer token", Secret.line())),
                                fold(
                                        "User and password",
                                        beside(
                                                setting("user", "User", Input.line("")),
                                                setting("password", "Password", Secret.line()))),
                                fold(
                                        "OAuth 2",
                                        setting(
                                                "oauth2",
                                                "",
                                                Group.of(
                                                        setting(
                                                                "tokenUrl",
                                                                "Token address",
                                                                Input.code("https://login.example/token")),
                                                        beside(
                                                                setting("clientId", "Client id", Input.line("")),
                                                                setting("scope", "Scope", Input.line("")),
                                                                setting(
                                                                        "credentials",
                                                                        "Send the credentials",
                                                                        Input.choice(
                                                                                "header",
                                                                                "In a header",
                                                                                "body",
                                                                                "In the body"))),
                                                        Parts.texts("parameters", "Further parameters", "parameter"))),
                                        setting("clientSecret", "Client secret", Secret.line())),
                                fold(
                                        "Headers, such as an API key",
                                        setting(
                                                "headers",
                                                "",
                                                Rows.pairs(
                                                        "header",
                                                        "Header",
                                                        Input.code("X-Api-Key"),
                                                        "Value",
                                                        Secret.line()))),
                                fold(
                                        "Signed requests",
                                        beside(
                                                setting("signingSecret", "Signing secret", Secret.line())
                                                        .hint("Standard Webhooks: it starts with whsec_"),
                                                setting(
                                                                "previousSigningSecret",
                                                                "Previous signing secret",
                                                                Secret.line())
                                                        .hint("Signs too, while you rotate."))))
                        .hint(
                                "Fill in the way that the service asks for. Secrets are stored encrypted, and never shown again."));
    }

    private static Group sftp() {
        return Group.of(
                card(
                        "Server",
                        beside(
                                setting("host", "Host", Input.code("files.example")),
                                setting("port", "Port", Input.number("22")),
                                setting("path", "Folder", Input.code("."))),
                        setting("hostKey", "The server's fingerprint", Input.code("SHA256:…"))
                                .hint("Test the connection to see it, and confirm it with the server's owner."),
                        fold("More settings", Parts.duration("timeout", "Time limit of one answer", "30s"))),
                card(
                        "Login",
                        beside(
                                setting("user", "User", Input.line("")),
                                setting("password", "Password", Secret.line()).hint(SECRET_HINT)),
                        fold(
                                "A private key",
                                setting("privateKey", "Private key", new Secret(Input.Widget.AREA)),
                                setting("passphrase", "Its passphrase", Secret.line()))));
    }
}
