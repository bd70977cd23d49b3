package io.crossdock.records.xml;

import io.crossdock.records.Output;
import io.crossdock.records.writing.Family;
import io.crossdock.records.writing.Nested;
import io.crossdock.records.writing.Tree;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes one table's elements. */
final class XmlOutput {
    private final String element;
    private final XmlRows members;
    private final List<XmlOutput> children;

    private XmlOutput(Family family) {
        element = HexEscapes.encodeName(family.table().name());
        members = new XmlRows(family.table(), family.fields());
        children = family.children().stream().map(XmlOutput::new).toList();
    }

    static void write(Output output, OutputStream out) throws IOException {
        try (Tree tree = Tree.of(output.data(), output.table())) {
            XmlOutput rows = new XmlOutput(tree.family());
            XMLStreamWriter xml = XmlRows.writer(out);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("records");
            xml.writeCharacters("\n");
            for (Nested record : tree.records()) {
                rows.write(record, xml);
                xml.writeCharacters("\n");
            }
            xml.writeEndDocument();
            xml.flush();
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private void write(Nested record, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement(element);
        members.writeMembers(record.row(), xml);
        for (int table = 0; table < record.children().size(); table++) {
            for (Nested nested : record.children().get(table)) {
                children.get(table).write(nested, xml);
            }
        }
        xml.writeEndElement();
    }
}
