package io.crossdock.records.paths;

import static com.google.common.base.Strings.emptyToNull;
import static com.google.common.base.Strings.nullToEmpty;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.crossdock.platform.Json;
import io.crossdock.records.Upload;
import io.crossdock.records.xml.XmlDocument;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Node;

/** XML, with XPath. */
public final class XmlDialect implements Dialect<Node> {
    /** As JSON spells them, so that 0070 stays text. */
    private static final Pattern LITERAL = Pattern.compile("true|false|-?(0|[1-9]\\d{0,99})(\\.\\d{1,100})?");

    @Override
    public Node parse(Upload document) throws IOException {
        return XmlDocument.read(document);
    }

    @Override
    public Path<Node> path(String text) {
        return new XmlPath(text);
    }

    @Override
    public List<Node> records(List<Node> found) {
        return found;
    }

    @Override
    public @Nullable String text(Node found) {
        return elementsIn(found).findAny().isPresent()
                ? null
                : emptyToNull(nullToEmpty(found.getTextContent()).strip());
    }

    @Override
    public JsonNode value(Node found) {
        return toJson(found, TextNode::valueOf);
    }

    @Override
    public JsonNode typedValue(Node found) {
        return toJson(
                found,
                text -> LITERAL.matcher(text).matches() ? Json.read(text, JsonNode.class) : TextNode.valueOf(text));
    }

    /** As in a {@code json} field: a list for each repeated name, {@code @name} for an attribute, and {@code #text}. */
    private JsonNode toJson(Node node, Function<String, JsonNode> leaf) {
        String text = text(node);
        ObjectNode object = Json.MAPPER.createObjectNode();
        for (int i = 0; node.hasAttributes() && i < node.getAttributes().getLength(); i++) {
            Node attribute = node.getAttributes().item(i);
            object.set("@" + attribute.getNodeName(), toJson(attribute, leaf));
        }
        elementsIn(node)
                .collect(groupingBy(
                        Node::getNodeName, LinkedHashMap::new, mapping(child -> toJson(child, leaf), toList())))
                .forEach((name, values) -> object.set(
                        name,
                        values.size() == 1 ? values.get(0) : object.arrayNode().addAll(values)));
        if (text == null) {
            return object.isEmpty() ? NullNode.getInstance() : object;
        }
        return object.isEmpty() ? leaf.apply(text) : object.set("#text", leaf.apply(text));
    }

    private static Stream<Node> elementsIn(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNextSibling)
                .filter(child -> child.getNodeType() == Node.ELEMENT_NODE);
    }
}
