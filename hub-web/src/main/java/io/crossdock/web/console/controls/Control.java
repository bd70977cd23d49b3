package io.crossdock.web.console.controls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;

/** Edits one value of a document. A missing node stands for a value that is not given. */
public sealed interface Control permits Input, Secret, Group, Rows, Cases, Shaped, Note {
    void fill(JsonNode value, Spot spot);

    /** @param path where the value will be in the document, as the hub's problems name it */
    JsonNode read(JsonNode original, Spot spot, String path);

    /** Whether it holds anything but its default. */
    boolean isSet(Spot spot);

    /** Carries out the press of a button that belongs to this control, or to one within it. */
    default void press(Spot spot, String button) {}

    /** What it gives where a value must be given and none is. */
    default JsonNode blank() {
        return TextNode.valueOf("");
    }

    static JsonNode none() {
        return MissingNode.getInstance();
    }
}
