package io.crossdock.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;

/** An HTTP request in the making. */
public final class Request {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final String method;
    private final HttpRequest.Builder request;

    /** Without a key. {@link Api#request} makes one that has it. */
    public Request(String method, URI url) {
        this.method = method;
        this.request = HttpRequest.newBuilder(url).timeout(Patience.ANSWER).method(method, BodyPublishers.noBody());
    }

    public Request header(String name, String value) {
        request.setHeader(name, value);
        return this;
    }

    /** A string is sent as it is; anything else is written as JSON. */
    public Request json(Object body) {
        return body("application/json", body instanceof String text ? text : Json.write(body));
    }

    public Request body(String mediaType, String body) {
        return body(mediaType, body.getBytes(UTF_8));
    }

    public Request body(String mediaType, byte[] body) {
        return body(mediaType, BodyPublishers.ofByteArray(body));
    }

    public Request body(String mediaType, BodyPublisher body) {
        request.method(method, body);
        return header("Content-Type", mediaType);
    }

    public Answer send() {
        Answer answer = new Answer(Unchecked.get(() -> HTTP.send(request.build(), BodyHandlers.ofByteArray())));
        Contract.check(answer);
        return answer;
    }
}
