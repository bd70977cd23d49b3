package io.crossdock.web.console.controls;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;

/** A place where the hub says what it makes of the fields around it. It is no part of the document. */
public enum Note implements Control {
    SCHEDULE,
    FIELDS,
    PREVIEW,
    REPLY;

    public Member member() {
        return Member.setting("_" + name().toLowerCase(Locale.ROOT), "", this);
    }

    @Override
    public void fill(JsonNode value, Spot spot) {}

    @Override
    public JsonNode read(JsonNode original, Spot spot, String path) {
        return original;
    }

    @Override
    public boolean isSet(Spot spot) {
        return false;
    }
}
