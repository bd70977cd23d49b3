package io.crossdock.bench.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.crossdock.bench.measure.Check;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.io.entity.EntityTemplate;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.apache.hc.core5.http.io.support.ClassicRequestBuilder;
import org.apache.hc.core5.util.Timeout;

/** The hub's REST API. A blocking client, since what it spends on CPU the hub cannot have. */
public final class Rest implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int CLIENTS = 8;
    private static final int LARGEST_PAGE = 1_000;
    private static final int UPLOAD_BUFFER = 1 << 18;

    /** One of many like calls. */
    @FunctionalInterface
    public interface Call<T> {
        T make(int number) throws IOException;
    }

    private final String base;
    private final String key;
    private final CloseableHttpClient http = HttpClients.custom()
            .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                    .setMaxConnPerRoute(CLIENTS)
                    .build())
            .setDefaultRequestConfig(RequestConfig.custom()
                    .setResponseTimeout(Timeout.of(Await.PATIENCE))
                    .build())
            .disableAutomaticRetries()
            .disableContentCompression()
            .build();

    Rest(int port, String key) {
        base = "http://127.0.0.1:" + port + "/api/v1";
        this.key = key;
    }

    public void apply(String yaml) throws IOException {
        send("POST", "/definitions", new StringEntity(yaml, ContentType.create("application/yaml", UTF_8)));
    }

    public JsonNode get(String path) throws IOException {
        return download(path, "application/json", JSON::readTree);
    }

    /** Goes through all pages of a list. */
    public void forEach(String path, Consumer<JsonNode> action) throws IOException {
        String cursor = "";
        do {
            JsonNode page = get(path + "?limit=" + LARGEST_PAGE + cursor);
            page.required("items").forEach(action);
            cursor = page.hasNonNull("next")
                    ? "&cursor=" + URLEncoder.encode(page.get("next").asText(), UTF_8)
                    : "";
        } while (!cursor.isEmpty());
    }

    public JsonNode post(String path) throws IOException {
        return send("POST", path, new StringEntity("{}", ContentType.APPLICATION_JSON));
    }

    public JsonNode sendCsv(String method, String path, String csv) throws IOException {
        return send(method, path, new StringEntity(csv, ContentType.create("text/csv", UTF_8)));
    }

    /** Returns the event's id. */
    public String publish(String publication, Path file, String mediaType) throws IOException {
        HttpEntity body = new EntityTemplate(Files.size(file), ContentType.create(mediaType), null, out -> {
            try (InputStream in = Files.newInputStream(file)) {
                IOUtils.copy(in, out, UPLOAD_BUFFER);
            }
        });
        JsonNode event = send("POST", "/publications/" + publication + "/publish", body);
        Check.equal("the publication's status", "COMPLETE", event.path("status").asText());
        return event.path("id").asText();
    }

    public <T> T download(String path, String mediaType, IOFunction<InputStream, T> reader) throws IOException {
        return exchange(ClassicRequestBuilder.get(base + path).addHeader("Accept", mediaType), reader);
    }

    /** Makes calls 0 to {@code count - 1} from several threads, and returns their results in that order. */
    public <T> List<T> repeat(int count, Call<T> call) throws InterruptedException, ExecutionException {
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        try {
            List<Future<T>> calls = IntStream.range(0, count)
                    .mapToObj(number -> clients.submit(() -> call.make(number)))
                    .toList();
            List<T> results = new ArrayList<>();
            for (Future<T> made : calls) {
                results.add(made.get());
            }
            return results;
        } finally {
            clients.shutdownNow();
        }
    }

    @Override
    public void close() throws IOException {
        http.close();
    }

    private JsonNode send(String method, String path, HttpEntity body) throws IOException {
        return exchange(ClassicRequestBuilder.create(method).setUri(base + path).setEntity(body), JSON::readTree);
    }

    private <T> T exchange(ClassicRequestBuilder request, IOFunction<InputStream, T> reader) throws IOException {
        return http.execute(request.addHeader("Authorization", "Bearer " + key).build(), response -> {
            if (response.getCode() >= HttpStatus.SC_REDIRECTION) {
                throw new IOException("%s %s answered %d: %s"
                        .formatted(
                                request.getMethod(),
                                request.getPath(),
                                response.getCode(),
                                EntityUtils.toString(response.getEntity())));
            }
            return reader.apply(response.getEntity().getContent());
        });
    }
}
