package io.crossdock.jobs.reports;

import static java.util.Objects.requireNonNullElse;

import com.ctc.wstx.stax.WstxOutputFactory;
import com.google.common.collect.Iterables;
import io.crossdock.jobs.tasks.LogLine;
import io.crossdock.jobs.tasks.Metadata;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** A {@code Report} for each step. Those of a job stand within {@code Reports}. */
public final class XmlReport {
    private static final WstxOutputFactory FACTORY = new WstxOutputFactory();
    private static final Pattern UNWRITABLE =
            Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private final ExecutionReport report;
    private final XMLStreamWriter xml;

    private XmlReport(ExecutionReport report, XMLStreamWriter xml) {
        this.report = report;
        this.xml = xml;
    }

    public static void write(ExecutionReport report, OutputStream out) throws IOException {
        try {
            new XmlReport(report, FACTORY.createXMLStreamWriter(out, "UTF-8")).writeDocument();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    private void writeDocument() throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        if (report.scope() == ExecutionReport.Scope.TASK && !report.steps().isEmpty()) {
            writeStep(Iterables.getLast(report.steps()));
        } else {
            xml.writeStartElement("Reports");
            attribute("job", report.name());
            attribute("job-cid", report.id());
            attribute("status", report.status());
            attribute("error", report.error());
            for (StepView step : report.steps()) {
                writeStep(step);
            }
        }
        xml.writeEndDocument();
        xml.close();
    }

    private void writeStep(StepView step) throws XMLStreamException {
        xml.writeStartElement("Report");
        attribute("task", step.task());
        attribute("start-at", step.startedAt().truncatedTo(ChronoUnit.MILLIS));
        attribute("task-cid", report.id() + "-" + step.number());
        attribute("job-cid", report.id());
        if (step.endedAt() != null) {
            attribute("end-at", step.endedAt().truncatedTo(ChronoUnit.MILLIS));
            attribute(
                    "duration-ms",
                    Duration.between(step.startedAt(), step.endedAt()).toMillis());
        }
        attribute("reference", step.reference());
        attribute("status", step.status());
        element("Input", "request", step.input());
        for (LogLine line : report.lines().apply(step)) {
            writeLine(line);
        }
        if (step.error() != null) {
            writeLine(new LogLine(LogLine.Type.ERROR, "TASK_FAILED", step.error(), List.of()));
        }
        xml.writeEndElement();
    }

    private void writeLine(LogLine line) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement("Log");
        attribute("type", line.type());
        attribute("code", line.code());
        writeMetadata(line.metadata());
        element("Message", null, line.message());
        xml.writeEndElement();
    }

    private void writeMetadata(List<Metadata> members) throws XMLStreamException {
        for (Metadata member : members) {
            if (member.members() == null) {
                element("Metadata", member.name(), member.value());
            } else {
                xml.writeStartElement("Metadata-Collection");
                attribute("name", member.name());
                writeMetadata(member.members());
                xml.writeEndElement();
            }
        }
    }

    private void element(String tag, @Nullable String name, @Nullable String text) throws XMLStreamException {
        xml.writeStartElement(tag);
        attribute("name", name);
        xml.writeCharacters(writable(requireNonNullElse(text, "")));
        xml.writeEndElement();
    }

    private void attribute(String name, @Nullable Object value) throws XMLStreamException {
        if (value != null) {
            xml.writeAttribute(name, writable(value.toString()));
        }
    }

    /** One odd character in an item must not make the whole report unreadable. */
    private static String writable(String text) {
        return UNWRITABLE.matcher(text).replaceAll("\uFFFD");
    }
}
