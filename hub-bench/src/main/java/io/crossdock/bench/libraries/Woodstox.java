package io.crossdock.bench.libraries;

import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.stax.WstxOutputFactory;
import io.crossdock.bench.data.Products;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;

/** XML by Woodstox. */
public final class Woodstox implements Library {
    private final WstxInputFactory readers = new WstxInputFactory();
    private final WstxOutputFactory writers = new WstxOutputFactory();

    @Override
    public String title() {
        return "XML";
    }

    @Override
    public String mediaType() {
        return "application/xml";
    }

    @Override
    public void read(InputStream in, Consumer<String[]> rows) throws IOException {
        try {
            XMLStreamReader xml = readers.createXMLStreamReader(in);
            xml.nextTag();
            while (xml.nextTag() == XMLStreamConstants.START_ELEMENT) {
                String[] row = new String[Products.COLUMNS.size()];
                for (int column = 0; xml.nextTag() == XMLStreamConstants.START_ELEMENT; column++) {
                    row[column] = xml.getElementText();
                }
                rows.accept(row);
            }
            xml.close();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void write(Iterable<String[]> rows, OutputStream out) throws IOException {
        try {
            XMLStreamWriter xml = writers.createXMLStreamWriter(out, "UTF-8");
            xml.writeStartElement("records");
            for (String[] row : rows) {
                xml.writeStartElement(Products.TABLE.name());
                for (int column = 0; column < row.length; column++) {
                    xml.writeStartElement(Products.COLUMNS.get(column));
                    xml.writeCharacters(row[column]);
                    xml.writeEndElement();
                }
                xml.writeEndElement();
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }
}
