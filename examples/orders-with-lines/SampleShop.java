import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamWriter;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Takes orders, and answers with the orders and their lines in reverse. Each id shows what it was given to. */
public class SampleShop {
    private interface Format {
        byte[] answer(InputStream orders) throws Exception;
    }

    public static void main(String[] arguments) throws IOException {
        int port = arguments.length == 0 ? 8099 : Integer.parseInt(arguments[0]);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.createContext("/json/orders", call -> serve(call, "application/json", SampleShop::json));
        server.createContext("/xml/orders", call -> serve(call, "application/xml", SampleShop::xml));
        server.start();
        System.out.println("http://127.0.0.1:" + server.getAddress().getPort());
    }

    private static void serve(HttpExchange call, String mediaType, Format format) throws IOException {
        try (call) {
            byte[] reply = format.answer(call.getRequestBody());
            call.getResponseHeaders().set("Content-Type", mediaType);
            call.sendResponseHeaders(200, reply.length);
            call.getResponseBody().write(reply);
        } catch (Exception e) {
            throw new IOException(e);
        }
    }

    private static byte[] json(InputStream request) throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode reply = mapper.createObjectNode();
        ArrayNode created = reply.putArray("created");
        for (JsonNode order : mapper.readTree(request).path("orders")) {
            String number = order.path("number").asText();
            ArrayNode items = created.insertObject(0)
                    .put("reference", number)
                    .put("id", "shop-" + number)
                    .putArray("items");
            for (JsonNode line : order.path("lines")) {
                items.insertObject(0)
                        .put("position", line.path("position").asText())
                        .put("id", "shop-" + number + "-" + line.path("sku").asText());
            }
        }
        return mapper.writeValueAsBytes(reply);
    }

    private static byte[] xml(InputStream request) throws Exception {
        DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
        parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
        NodeList orders = parsers.newDocumentBuilder().parse(request).getElementsByTagName("order");
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(reply, "UTF-8");
        xml.writeStartElement("created");
        for (int i = orders.getLength() - 1; i >= 0; i--) {
            Element order = (Element) orders.item(i);
            String number = text(order, "number");
            open(xml, "order", "reference", number, "shop-" + number);
            NodeList lines = order.getElementsByTagName("line");
            for (int j = lines.getLength() - 1; j >= 0; j--) {
                Element line = (Element) lines.item(j);
                open(xml, "item", "position", text(line, "position"), "shop-" + number + "-" + text(line, "sku"));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
        return reply.toByteArray();
    }

    private static void open(XMLStreamWriter xml, String element, String key, String value, String id)
            throws Exception {
        xml.writeStartElement(element);
        xml.writeAttribute(key, value);
        xml.writeStartElement("id");
        xml.writeCharacters(id);
        xml.writeEndElement();
    }

    private static String text(Element parent, String name) {
        return parent.getElementsByTagName(name).item(0).getTextContent();
    }
}
