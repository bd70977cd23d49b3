package io.crossdock.records.xml;

import com.ctc.wstx.stax.WstxOutputFactory;
import io.crossdock.records.BadData;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Writes a table's rows as elements. An empty field is an empty element, and an absent one is left out. */
public final class XmlRows {
    private static final XMLOutputFactory FACTORY = new WstxOutputFactory();

    private final Table table;
    private final List<Integer> fields;
    private final List<String> names;

    /** Writes only the fields at these indexes. */
    public XmlRows(Table table, List<Integer> fields) {
        this.table = table;
        this.fields = fields;
        this.names = table.fieldNames().stream().map(HexEscapes::encodeName).toList();
    }

    public static XMLStreamWriter writer(OutputStream out) throws XMLStreamException {
        return FACTORY.createXMLStreamWriter(out, "UTF-8");
    }

    /**
     * Writes into an element that the caller has started.
     *
     * @throws BadData if XML cannot hold a value
     */
    public void writeMembers(Row row, XMLStreamWriter xml) throws XMLStreamException {
        for (int field : fields) {
            String value = row.value(field);
            if (value != null) {
                xml.writeStartElement(names.get(field));
                xml.writeCharacters(checked(value, field, row));
                xml.writeEndElement();
            } else if (!row.isAbsent(field)) {
                xml.writeEmptyElement(names.get(field));
            }
        }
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
            throw new BadData(row.line(), table.fields().get(field).name(), null, objection);
        }
        return value;
    }
}
