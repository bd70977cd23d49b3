package io.crossdock.server;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.logging.Formatter;
import java.util.logging.LogRecord;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One JSON object a line. The JDK loads this class from the class path, where there is no JSON library. */
public final class JsonLogLines extends Formatter {
    /** The hub puts the event that a thread works on at the end of its name. */
    private static final Pattern EVENT = Pattern.compile("(.*?)(?: event=(\\d+))*");

    private static final Pattern SPECIAL = Pattern.compile("[\"\\\\\\p{Cntrl}]");

    @Override
    public String format(LogRecord entry) {
        StringBuilder line = new StringBuilder("{\"time\":\"" + entry.getInstant() + "\"");
        append(line, "level", entry.getLevel().getName());
        append(line, "logger", entry.getLoggerName());
        append(line, "message", formatMessage(entry));
        Matcher thread = EVENT.matcher(Thread.currentThread().getName());
        if (thread.matches()) {
            append(line, "eventId", thread.group(2));
            append(line, "thread", thread.group(1));
        }
        if (entry.getThrown() != null) {
            StringWriter trace = new StringWriter();
            entry.getThrown().printStackTrace(new PrintWriter(trace));
            append(line, "exception", trace.toString());
        }
        return line.append("}\n").toString();
    }

    private static void append(StringBuilder line, String name, @Nullable String value) {
        if (value != null) {
            line.append(",\"")
                    .append(name)
                    .append("\":\"")
                    .append(SPECIAL.matcher(value)
                            .replaceAll(found -> Matcher.quoteReplacement(
                                    escaped(found.group().charAt(0)))))
                    .append('"');
        }
    }

    private static String escaped(char special) {
        return switch (special) {
            case '"', '\\' -> "\\" + special;
            case '\n' -> "\\n";
            case '\t' -> "\\t";
            default -> "\\u%04x".formatted((int) special);
        };
    }
}
