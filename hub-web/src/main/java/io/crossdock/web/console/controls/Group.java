package io.crossdock.web.console.controls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.platform.Json;
import java.util.List;

/** An object. It keeps the keys that none of its members edits. */
public record Group(Look look, List<Member> members) implements Control {
    public enum Look {
        PLAIN,
        COLUMNS,
        CARD,
        FOLD
    }

    public static Group of(Member... members) {
        return new Group(Look.PLAIN, List.of(members));
    }

    public static Group columns(Member... members) {
        return new Group(Look.COLUMNS, List.of(members));
    }

    public static Group folded(Member... members) {
        return new Group(Look.FOLD, List.of(members));
    }

    public boolean isOpen(Spot spot) {
        return isSet(spot) || wantsAttention(spot);
    }

    boolean wantsAttention(Spot spot) {
        return members.stream().anyMatch(member -> member.wantsAttention(spot));
    }

    @Override
    public void fill(JsonNode value, Spot spot) {
        members.forEach(member ->
                member.control().fill(member.key().isEmpty() ? value : value.path(member.key()), member.in(spot)));
    }

    @Override
    public JsonNode read(JsonNode original, Spot spot, String path) {
        spot.answersFor(path);
        ObjectNode result = original instanceof ObjectNode object ? object.deepCopy() : blank();
        readInto(result, spot, path);
        if (result.isEmpty()) {
            return original.isEmpty() ? original : Control.none();
        }
        return result;
    }

    @Override
    public boolean isSet(Spot spot) {
        return members.stream().anyMatch(member -> member.control().isSet(member.in(spot)));
    }

    @Override
    public void press(Spot spot, String button) {
        members.forEach(member -> member.control().press(member.in(spot), button));
    }

    @Override
    public ObjectNode blank() {
        return Json.MAPPER.createObjectNode();
    }

    private void readInto(ObjectNode result, Spot spot, String path) {
        for (Member member : members) {
            if (member.key().isEmpty() && member.control() instanceof Group inner) {
                inner.readInto(result, spot, path);
                continue;
            }
            JsonNode value =
                    member.control().read(result.path(member.key()), member.in(spot), path + "." + member.key());
            if (value.isMissingNode()) {
                result.remove(member.key());
            } else {
                result.set(member.key(), value);
            }
        }
    }
}
