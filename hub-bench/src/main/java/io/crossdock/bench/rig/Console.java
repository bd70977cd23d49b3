package io.crossdock.bench.rig;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.UUID;

/** The console as a logged-in admin's browser asks for it. */
public final class Console {
    private final URI base;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .cookieHandler(new CookieManager())
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();

    Console(int port, String account, Rest admin) throws IOException, InterruptedException {
        base = URI.create("http://127.0.0.1:" + port);
        String password = UUID.randomUUID().toString();
        admin.sendJson("POST", "/users", Map.of("name", "bench", "password", password, "role", "admin"));
        send(HttpRequest.newBuilder(base.resolve("/console/login"))
                .header("Origin", base.toString())
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("account=" + account + "&user=bench&password=" + password)));
    }

    /** Anything but a page is a failure. */
    public String get(String url) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(base.resolve(url)));
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> answer =
                http.send(request.timeout(Await.PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() != 200 || answer.uri().getPath().endsWith("/login")) {
            throw new IOException(answer.uri() + " answered " + answer.statusCode());
        }
        return answer.body();
    }
}
