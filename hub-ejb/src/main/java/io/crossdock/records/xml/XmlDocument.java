package io.crossdock.records.xml;

import static com.google.common.base.Strings.nullToEmpty;

import io.crossdock.records.Limits;
import io.crossdock.records.Upload;
import java.io.IOException;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Reads a small document whole, by the rules for files: no DTD, and names without their namespaces. */
public final class XmlDocument {
    private XmlDocument() {}

    public static Document read(Upload file) throws IOException {
        XmlEvents events = new XmlEvents(file);
        Document document = empty();
        Node open = document;
        do {
            boolean opens = events.nextOpens();
            String text = events.text();
            if (text != null && open instanceof Element) {
                Limits.FIELD.check(text.length());
                open.appendChild(document.createTextNode(text));
            }
            open = opens ? open.appendChild(element(events, document)) : open.getParentNode();
        } while (open instanceof Element);
        return document;
    }

    private static Element element(XmlEvents events, Document document) {
        Element element = document.createElementNS(null, HexEscapes.encodeName(events.name()));
        events.attributes(0)
                .forEach(attribute -> element.setAttributeNS(
                        null, HexEscapes.encodeName(attribute.name().substring(1)), nullToEmpty(attribute.text())));
        return element;
    }

    private static Document empty() {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            // The parser has checked the names, by a later edition of XML than the JDK's.
            document.setStrictErrorChecking(false);
            return document;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }
}
