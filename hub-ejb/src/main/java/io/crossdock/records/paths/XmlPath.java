package io.crossdock.records.paths;

import io.crossdock.platform.Refusal;
import java.util.List;
import org.jaxen.FunctionContext;
import org.jaxen.JaxenException;
import org.jaxen.JaxenHandler;
import org.jaxen.JaxenRuntimeException;
import org.jaxen.XPathFunctionContext;
import org.jaxen.dom.DOMXPath;
import org.jaxen.function.StringFunction;
import org.jaxen.saxpath.SAXPathException;
import org.jaxen.saxpath.base.XPathReader;
import org.w3c.dom.Document;
import org.w3c.dom.Node;

/** XPath 1.0, over names without their namespaces. */
final class XmlPath implements Path<Node> {
    /** Without the library's extensions, one of which fetches documents. */
    private static final FunctionContext STANDARD = new XPathFunctionContext(false);

    private final String text;
    private final DOMXPath compiled;
    private boolean absolute;

    XmlPath(String text) {
        this.text = text;
        try {
            XPathReader reader = new XPathReader();
            reader.setXPathHandler(new Inspection());
            reader.parse(text);
            compiled = new DOMXPath(text);
        } catch (SAXPathException e) {
            throw Refusal.invalid("'" + text + "' is not an XPath: " + e.getMessage());
        }
        compiled.setFunctionContext(STANDARD);
    }

    @Override
    public List<Node> select(Node from) {
        try {
            List<?> found = compiled.selectNodes(from);
            return found.stream().map(one -> asNode(one, from)).toList();
        } catch (JaxenException | JaxenRuntimeException e) {
            throw Refusal.invalid("'" + text + "' cannot be applied: " + e.getMessage());
        }
    }

    @Override
    public boolean isAbsolute() {
        return absolute;
    }

    private Node asNode(Object found, Node from) {
        Document document = from instanceof Document root ? root : from.getOwnerDocument();
        return found instanceof Node node
                ? node
                : document.createTextNode(StringFunction.evaluate(found, compiled.getNavigator()));
    }

    /** Finds when a path is saved what the library would find only when it is applied. */
    private final class Inspection extends JaxenHandler {
        @Override
        public void startAbsoluteLocationPath() throws JaxenException {
            absolute = true;
            super.startAbsoluteLocationPath();
        }

        @Override
        public void startNameStep(int axis, String prefix, String localName) throws JaxenException {
            if (!prefix.isEmpty()) {
                throw new JaxenException("namespaces are ignored, so write " + localName + " without its prefix");
            }
            super.startNameStep(axis, prefix, localName);
        }

        @Override
        public void startFunction(String prefix, String name) throws JaxenException {
            if (!prefix.isEmpty() || name.equals("document")) {
                throw new JaxenException("there is no function " + name);
            }
            STANDARD.getFunction(null, null, name);
            super.startFunction(prefix, name);
        }

        @Override
        public void variableReference(String prefix, String name) throws JaxenException {
            throw new JaxenException("there is no variable " + name);
        }
    }
}
