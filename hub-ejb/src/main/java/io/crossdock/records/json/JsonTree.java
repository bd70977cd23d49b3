package io.crossdock.records.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import io.crossdock.platform.Refusal;
import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.Kind;
import io.crossdock.records.Limits;
import io.crossdock.records.Node;
import io.crossdock.records.RecordBudget;
import io.crossdock.records.Upload;
import io.crossdock.records.values.Numbers;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.ArrayList;

/** A cursor over JSON values. */
final class JsonTree implements Content.Tree {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Limits.FIELD.most())
                    .maxNestingDepth(Limits.NESTING.most())
                    .maxNumberLength(Numbers.MOST_DIGITS)
                    .build())
            .build();

    private final JsonParser parser;
    private final Layout layout;
    private String name = "";

    JsonTree(Upload file, Layout layout) throws IOException {
        // The parser decodes Unicode itself, and faster.
        this.parser = file.charset() == null || file.charset().equals(UTF_8)
                ? FACTORY.createParser(file.bytes())
                : FACTORY.createParser(file.text());
        this.layout = layout;
    }

    @Override
    public Layout layout() {
        return layout;
    }

    @Override
    public boolean next() throws IOException {
        try {
            JsonToken token = parser.nextToken();
            name = "";
            if (token == JsonToken.FIELD_NAME) {
                name = parser.currentName();
                token = parser.nextToken();
            }
            return token != null && !token.isStructEnd();
        } catch (JsonProcessingException e) {
            throw explained(e);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Kind kind() {
        JsonToken token = parser.currentToken();
        if (token.isStructStart()) {
            return token == JsonToken.START_OBJECT ? Kind.OBJECT : Kind.LIST;
        }
        return token == JsonToken.VALUE_STRING ? Kind.QUOTED : Kind.LITERAL;
    }

    @Override
    public void enter() {}

    @Override
    public Node read() throws IOException {
        try {
            long line = line();
            return read(line, new RecordBudget(line));
        } catch (JsonProcessingException e) {
            throw explained(e);
        }
    }

    private Node read(long holderLine, RecordBudget budget) throws IOException {
        JsonToken token = parser.currentToken();
        return budget.spend(
                token.isStructStart()
                        ? readMembers(budget)
                        : Node.value(
                                name, holderLine, kind(), token == JsonToken.VALUE_NULL ? null : parser.getText()));
    }

    private Node readMembers(RecordBudget budget) throws IOException {
        Node node = new Node(name, line(), kind(), null, new ArrayList<>(kind() == Kind.OBJECT ? 16 : 4));
        while (next()) {
            node.members().add(read(node.line(), budget));
        }
        return node;
    }

    @Override
    public void skip() throws IOException {
        try {
            parser.skipChildren();
        } catch (JsonProcessingException e) {
            throw explained(e);
        }
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }

    @Override
    public long line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private Refusal explained(JsonProcessingException failure) throws IOException {
        long line = parser.currentLocation().getLineNr();
        String reason = failure.getOriginalMessage();
        if (failure instanceof StreamConstraintsException) {
            if (reason.startsWith("String")) {
                return Limits.FIELD.passedAt(line);
            }
            return reason.contains("nesting")
                    ? Limits.NESTING.passedAt(line)
                    : Refusal.tooLarge("Line " + line + " has a name or number that is too long");
        }
        if (reason.startsWith("Invalid UTF-8")) {
            throw new CharConversionException(reason);
        }
        if (failure instanceof JsonEOFException || reason.startsWith("Unexpected end-of-input")) {
            return BadData.at(line, "the JSON ends too early; the file is cut short");
        }
        return BadData.at(
                line,
                "this is not valid JSON: "
                        + reason.replaceAll("(?s) \\((for \\w+ starting|not recognized).*|: enable `.*", ""));
    }
}
