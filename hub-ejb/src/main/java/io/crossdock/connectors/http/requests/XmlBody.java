package io.crossdock.connectors.http.requests;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.xml.XmlEscapers;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Request;
import io.crossdock.connectors.Shape;
import io.crossdock.connectors.http.replies.Unsendable;
import io.crossdock.platform.Refusal;
import io.crossdock.records.BadData;
import io.crossdock.records.xml.HexEscapes;
import io.crossdock.records.xml.XmlRows;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Records as XML elements, with an element inside for each field and each child. */
final class XmlBody extends BodyWriter {
    private static final Pattern NAME = Pattern.compile("([\\p{L}_][\\p{L}\\d_.-]*:)?[\\p{L}_][\\p{L}\\d_.-]*");

    private record Level(String element, XmlRows rows, List<Level> children) {
        static Level of(String element, Shape shape) {
            List<Integer> all =
                    IntStream.range(0, shape.table().fields().size()).boxed().toList();
            return new Level(
                    element,
                    new XmlRows(shape.table(), all),
                    shape.children().stream()
                            .map(child -> of(HexEscapes.encodeName(child.name()), child))
                            .toList());
        }
    }

    private final Level top;
    private final @Nullable String counterpartAs;

    XmlBody(Shape shape, Request request, Request.Body body) {
        super(around(Envelope.of(request.envelope()), body), "");
        top = Level.of(request.element() == null ? HexEscapes.encodeName(shape.name()) : request.element(), shape);
        counterpartAs = request.counterpartAs();
    }

    private static List<String> around(JsonNode given, Request.Body body) {
        JsonNode envelope =
                given.isTextual() && body == Request.Body.LIST ? Envelope.of(TextNode.valueOf("records")) : given;
        if (envelope.isContainerNode()
                && (envelope.size() != 1
                        || envelope.isArray()
                        || envelope.elements().next().isArray())) {
            throw Refusal.invalid("must have one root element");
        }
        return Envelope.split("<?xml version=\"1.0\" encoding=\"UTF-8\"?>" + content(envelope), Envelope.RECORDS);
    }

    /** A member is an element, a list repeats it, and {@code @name} is an attribute. */
    private static String content(JsonNode node) {
        if (!node.isObject()) {
            return XmlEscapers.xmlContentEscaper().escape(node.isNull() ? "" : node.asText());
        }
        StringBuilder xml = new StringBuilder();
        for (Map.Entry<String, JsonNode> member : node.properties()) {
            if (member.getKey().equals("#text")) {
                xml.append(content(member.getValue()));
            } else if (!member.getKey().startsWith("@")) {
                String element = name(member.getKey());
                for (JsonNode one : member.getValue().isArray() ? member.getValue() : List.of(member.getValue())) {
                    xml.append("<" + element + attributes(one) + ">" + content(one) + "</" + element + ">");
                }
            }
        }
        return xml.toString();
    }

    private static String attributes(JsonNode element) {
        return element.propertyStream()
                .filter(member -> member.getKey().startsWith("@"))
                .map(member -> " " + name(member.getKey().substring(1)) + "=\""
                        + XmlEscapers.xmlAttributeEscaper()
                                .escape(member.getValue().asText()) + "\"")
                .collect(joining());
    }

    static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    private static String name(String text) {
        if (!isName(text)) {
            throw Refusal.invalid("'" + text + "' is not a name in XML");
        }
        return text;
    }

    @Override
    public String mediaType() {
        return "application/xml";
    }

    @Override
    byte[] write(Item item) {
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        try {
            XMLStreamWriter xml = XmlRows.writer(buffer);
            write(top, item, xml);
            xml.close();
        } catch (BadData | XMLStreamException e) {
            throw new Unsendable("Not sent: " + e.getMessage());
        }
        return buffer.toByteArray();
    }

    private void write(Level level, Item item, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement(level.element());
        if (counterpartAs != null && item.counterpart() != null) {
            xml.writeStartElement(counterpartAs);
            xml.writeCharacters(item.counterpart());
            xml.writeEndElement();
        }
        level.rows().writeMembers(item.row(), xml);
        for (int table = 0; table < item.children().size(); table++) {
            for (Item nested : item.children().get(table)) {
                write(level.children().get(table), nested, xml);
            }
        }
        xml.writeEndElement();
    }
}
