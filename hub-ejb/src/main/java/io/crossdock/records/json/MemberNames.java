package io.crossdock.records.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.SerializedString;
import io.crossdock.records.Limits;
import io.crossdock.records.values.Unicode;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the names of members. Each mostly follows the same one as last time, and the parser confirms a guess faster. */
final class MemberNames {
    private static final int LONGEST_REMEMBERED = 100;

    private static final class Name {
        final SerializedString text;
        Name follower = this;

        Name(String text) {
            this.text = new SerializedString(text);
        }
    }

    private final Map<String, Name> known = new HashMap<>();
    private Name last = new Name("");

    /** Null at the object's end. */
    @Nullable
    String next(JsonParser parser) throws IOException {
        if (parser.nextFieldName(last.follower.text)) {
            last = last.follower;
            return last.text.getValue();
        }
        if (parser.currentToken().isStructEnd()) {
            return null;
        }
        String name = parser.currentName();
        if (known.size() < Limits.COLUMNS.most() && name.length() <= LONGEST_REMEMBERED && !Unicode.isBroken(name)) {
            last.follower = known.computeIfAbsent(name, Name::new);
            last = last.follower;
        }
        return name;
    }
}
