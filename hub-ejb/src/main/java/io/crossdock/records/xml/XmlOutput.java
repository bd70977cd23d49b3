package io.crossdock.records.xml;

import com.ctc.wstx.stax.WstxOutputFactory;
import io.crossdock.records.BadData;
import io.crossdock.records.Output;
import io.crossdock.records.Row;
import io.crossdock.records.writing.Family;
import io.crossdock.records.writing.Nested;
import io.crossdock.records.writing.Tree;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Writes one table's elements. An empty field is an empty element, and an absent one is left out. */
final class XmlOutput {
    private static final XMLOutputFactory FACTORY = new WstxOutputFactory();

    private final Family family;
    private final String element;
    private final List<String> names;
    private final List<XmlOutput> children;

    private XmlOutput(Family family) {
        this.family = family;
        element = HexEscapes.encodeName(family.table().name());
        names = family.table().fieldNames().stream().map(HexEscapes::encodeName).toList();
        children = family.children().stream().map(XmlOutput::new).toList();
    }

    static void write(Output output, OutputStream out) throws IOException {
        try (Tree tree = Tree.of(output.data(), output.table())) {
            XmlOutput rows = new XmlOutput(tree.family());
            XMLStreamWriter xml = FACTORY.createXMLStreamWriter(out, "UTF-8");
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
        Row row = record.row();
        xml.writeStartElement(element);
        for (int field : family.fields()) {
            String value = row.value(field);
            if (value != null) {
                xml.writeStartElement(names.get(field));
                xml.writeCharacters(checked(value, field, row));
                xml.writeEndElement();
            } else if (!row.isAbsent(field)) {
                xml.writeEmptyElement(names.get(field));
            }
        }
        for (int table = 0; table < record.children().size(); table++) {
            for (Nested nested : record.children().get(table)) {
                children.get(table).write(nested, xml);
            }
        }
        xml.writeEndElement();
    }

    static @Nullable String objection(String value) {
        int at = HexEscapes.firstForbidden(value);
        return at < 0
                ? null
                : String.format(Locale.ROOT, "XML cannot hold the character U+%04X", (int) value.charAt(at));
    }

    private String checked(String value, int field, Row row) {
        String objection = objection(value);
        if (objection != null) {
            throw new BadData(row.line(), family.table().fields().get(field).name(), null, objection);
        }
        return value;
    }
}
