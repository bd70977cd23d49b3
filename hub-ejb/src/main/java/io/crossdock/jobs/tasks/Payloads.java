package io.crossdock.jobs.tasks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.commons.io.output.ProxyOutputStream;

/** Bounds the JSON that passes between tasks. What is larger travels as a file. */
public final class Payloads {
    public static final int MAX_BYTES = 16 << 20;

    private Payloads() {}

    public static Refusal tooLarge(String what) {
        return Refusal.tooLarge(what + " is larger than 16 MiB; pass the data as a file");
    }

    /** Stops at the limit, since a small tree that repeats its branches can make a huge text. */
    public static String write(Object value, String what) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            Json.MAPPER.writeValue(
                    new ProxyOutputStream(bytes) {
                        @Override
                        protected void beforeWrite(int length) {
                            if (bytes.size() + length > MAX_BYTES) {
                                throw tooLarge(what);
                            }
                        }
                    },
                    value);
        } catch (IOException e) {
            throw e.getCause() instanceof Refusal refusal
                    ? refusal
                    : Refusal.invalid(what + " cannot be written as JSON: " + e.getMessage());
        }
        return bytes.toString(UTF_8);
    }
}
