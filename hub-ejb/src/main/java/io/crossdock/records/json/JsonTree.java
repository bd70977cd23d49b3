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
import io.crossdock.connectors.Layout;
import io.crossdock.platform.Refusal;
import io.crossdock.records.BadData;
import io.crossdock.records.Content;
import io.crossdock.records.Kind;
import io.crossdock.records.Limits;
import io.crossdock.records.Node;
import io.crossdock.records.RecordBudget;
import io.crossdock.records.Upload;
import io.crossdock.records.values.Numbers;
import io.crossdock.records.values.Unicode;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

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
    private final MemberNames names = new MemberNames();
    private String name = "";
    private Kind kind = Kind.ABSENT;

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
            String member = parser.getParsingContext().inObject() ? names.next(parser) : "";
            if (member == null) {
                return false;
            }
            name = member;
            JsonToken token = parser.nextToken();
            if (token == null || token.isStructEnd()) {
                return false;
            }
            if (token.isStructStart()) {
                kind = token == JsonToken.START_OBJECT ? Kind.OBJECT : Kind.LIST;
            } else {
                kind = token == JsonToken.VALUE_STRING ? Kind.QUOTED : Kind.LITERAL;
            }
            return true;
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
        return kind;
    }

    @Override
    public void enter() {}

    @Override
    public Node read(RecordBudget budget) throws IOException {
        return read(line(), budget);
    }

    @Override
    public boolean isPlain() {
        return !canEnter();
    }

    @Override
    public @Nullable String readText() throws IOException {
        try {
            String text = parser.currentToken() == JsonToken.VALUE_NULL ? null : parser.getText();
            if (kind == Kind.QUOTED && text != null && !isVerbatim(text) && Unicode.isBroken(text)) {
                kind = Kind.FAULT;
                return Unicode.BROKEN;
            }
            return text;
        } catch (JsonProcessingException e) {
            throw explained(e);
        }
    }

    /** Whether the string took a byte for each character. Measuring it is several times faster than searching it. */
    private boolean isVerbatim(String text) {
        return parser.currentLocation().getByteOffset()
                        - parser.currentTokenLocation().getByteOffset()
                == text.length() + 2;
    }

    private Node read(long holderLine, RecordBudget budget) throws IOException {
        if (!isPlain()) {
            return budget.spend(readMembers(budget));
        }
        String text = readText();
        return budget.spend(Node.value(name(), holderLine, kind, text));
    }

    private Node readMembers(RecordBudget budget) throws IOException {
        Node node = new Node(name(), line(), kind(), null, new ArrayList<>(kind() == Kind.OBJECT ? 16 : 4));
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
