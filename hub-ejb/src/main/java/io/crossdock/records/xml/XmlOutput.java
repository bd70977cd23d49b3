package io.crossdock.records.xml;

import com.ctc.wstx.stax.WstxOutputFactory;
import io.crossdock.records.BadData;
import io.crossdock.records.Output;
import io.crossdock.records.Row;
import io.crossdock.records.writing.Family;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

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
        try (Family family = Family.of(output.data(), output.table())) {
            XmlOutput rows = new XmlOutput(family);
            XMLStreamWriter xml = FACTORY.createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("records");
            xml.writeCharacters("\n");
            for (Row row : output.data().rows(output.table())) {
                rows.write(row, xml);
                xml.writeCharacters("\n");
            }
            xml.writeEndDocument();
            xml.flush();
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private void write(Row row, XMLStreamWriter xml) throws XMLStreamException {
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
        for (XmlOutput child : children) {
            for (Row nested : family.rowsOf(child.family, row)) {
                child.write(nested, xml);
            }
        }
        xml.writeEndElement();
    }

    private String checked(String value, int field, Row row) {
        int at = HexEscapes.firstForbidden(value);
        if (at >= 0) {
            throw new BadData(
                    row.line(),
                    family.table().fields().get(field).name(),
                    null,
                    String.format(Locale.ROOT, "XML cannot hold the character U+%04X", (int) value.charAt(at)));
        }
        return value;
    }
}
