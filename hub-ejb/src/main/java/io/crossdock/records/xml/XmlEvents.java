package io.crossdock.records.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import io.crossdock.platform.Refusal;
import io.crossdock.records.BadData;
import io.crossdock.records.Kind;
import io.crossdock.records.Limits;
import io.crossdock.records.Node;
import io.crossdock.records.Upload;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.jspecify.annotations.Nullable;

/** The tags of a document, with the text before each. No DTD is read, so no entity is fetched or expanded. */
final class XmlEvents {
    private static final XMLInputFactory FACTORY = factory();

    private final XMLStreamReader reader;
    private final StringBuilder laterText = new StringBuilder();
    private String firstText = "";

    XmlEvents(Upload file) throws IOException {
        try {
            // Without a stated charset, the document's own declaration decides.
            reader = file.charset() == null
                    ? FACTORY.createXMLStreamReader(file.bytes())
                    : FACTORY.createXMLStreamReader(file.text());
        } catch (XMLStreamException e) {
            throw explained(e, 1);
        }
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, Limits.RECORD.most());
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, Limits.FIELD.most());
        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, Limits.NESTING.most());
        return factory;
    }

    /** Moves to the next tag, and tells whether it opens an element. */
    boolean nextOpens() throws IOException {
        firstText = "";
        laterText.setLength(0);
        try {
            while (reader.hasNext()) {
                int event = reader.next();
                if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
                    return event == XMLStreamConstants.START_ELEMENT;
                }
                if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                    addText();
                }
            }
            return false;
        } catch (XMLStreamException e) {
            throw explained(e, line());
        }
    }

    /** Nearly all text comes in one piece. One character past the limit is enough to refuse it, should it be read. */
    private void addText() {
        if (firstText.isEmpty()) {
            firstText = reader.getText();
        } else if (laterText.length() <= Limits.FIELD.most()) {
            laterText.append(reader.getText());
        }
    }

    /** What came before the current tag; null if nothing did. */
    @Nullable
    String text() {
        if (laterText.isEmpty()) {
            return firstText.isEmpty() ? null : firstText;
        }
        return firstText + laterText;
    }

    String name() {
        return HexEscapes.decode(reader.getLocalName());
    }

    long line() {
        return reader.getLocation().getLineNumber();
    }

    List<Node> attributes(long line) {
        if (reader.getAttributeCount() == 0) {
            return List.of();
        }
        return IntStream.range(0, reader.getAttributeCount())
                .filter(i -> !XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(reader.getAttributeNamespace(i)))
                .mapToObj(i -> Node.value(
                        "@" + HexEscapes.decode(reader.getAttributeLocalName(i)),
                        line,
                        Kind.WRITTEN,
                        reader.getAttributeValue(i).isEmpty() ? null : reader.getAttributeValue(i)))
                .toList();
    }

    private static Refusal explained(XMLStreamException failure, long nearLine) throws IOException {

        if (failure.getCause() instanceof IOException cause && !(cause instanceof UnsupportedEncodingException)) {
            throw cause;
        }
        long line =
                failure.getLocation() == null ? nearLine : failure.getLocation().getLineNumber();
        String reason = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        if (reason.contains("limit (")) {
            return reason.contains("Depth")
                    ? Limits.NESTING.passedAt(line)
                    : Refusal.tooLarge("Line " + line + " passes a limit: " + reason);
        }
        return BadData.at(
                line,
                "this is not valid XML: " + reason
                        + (reason.startsWith("Undeclared general entity")
                                ? "; entities of a DTD are not expanded"
                                : ""));
    }
}
