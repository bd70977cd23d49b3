package io.crossdock.items.tasks;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a request of any size, one operation at a time. */
final class Operations {
    private static final ObjectReader PART =
            Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    enum Type {
        ITEM_CREATE
    }

    /** @param partitionId may stand here or in the element */
    record Operation(
            @Nullable String key,
            @Nullable Type type,
            @Nullable String partitionId,
            Element element) {}

    record Element(@Nullable String partitionId, List<FieldValue> fields) {}

    private Operations() {}

    static void read(InputStream request, Consumer<Operation> consumer) {
        try (JsonParser parser = Json.MAPPER.createParser(request)) {
            expect(parser.nextToken() == JsonToken.START_OBJECT
                    && "operations".equals(parser.nextFieldName())
                    && parser.nextToken() == JsonToken.START_ARRAY);
            for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
                Problems problems = new Problems();
                Optional<Operation> operation = Documents.bind(
                        PART.readTree(parser),
                        Operation.class,
                        problems.at("operations").at(index));
                problems.refuseIfAny();
                consumer.accept(operation.orElseThrow());
            }
            expect(parser.nextToken() == JsonToken.END_OBJECT && parser.nextToken() == null);
        } catch (JsonProcessingException e) {
            throw Documents.unreadable("JSON", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void expect(boolean wellFormed) {
        if (!wellFormed) {
            throw Refusal.invalid("The request must be an object that holds only a list of operations");
        }
    }
}
