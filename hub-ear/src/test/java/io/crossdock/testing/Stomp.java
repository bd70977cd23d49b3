package io.crossdock.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.apache.commons.lang3.StringUtils;

/** A STOMP 1.2 client that knows nothing about Artemis. An ERROR frame throws {@link IllegalStateException}. */
public final class Stomp implements Messenger {
    private final Socket socket;
    private final InputStream in;
    private final String replyQueue;
    private final Queue<Reply> messages = new ArrayDeque<>();

    /** Logs in, and subscribes to a new queue of the account for replies. */
    public Stomp(Api api) {
        socket = Unchecked.get(() -> new Socket(InetAddress.getLoopbackAddress(), api.jmsPort()));
        Unchecked.run(() -> socket.setSoTimeout((int) Patience.ANSWER.toMillis()));
        in = new BufferedInputStream(Unchecked.get(socket::getInputStream));
        write(
                "CONNECT",
                Map.of("accept-version", "1.2", "host", "localhost", "login", api.account(), "passcode", api.key()),
                "");
        readUntil("CONNECTED");
        replyQueue = "account." + api.account() + "." + Api.unique("replies");
        subscribe(replyQueue);
    }

    /** Its messages then come from {@link #reply}. */
    public void subscribe(String queue) {
        command("SUBSCRIBE", Map.of("id", queue, "destination", queue), "");
    }

    /** The properties become headers, and may replace {@code reply-to}. */
    @Override
    public void send(String queue, Map<String, String> properties, String body) {
        Map<String, String> headers = new HashMap<>(Map.of("destination", queue, "reply-to", replyQueue));
        headers.putAll(properties);
        command("SEND", headers, body);
    }

    /** Sends any frame, and waits for its receipt. */
    public void command(String command, Map<String, String> headers, String body) {
        Map<String, String> withReceipt = new HashMap<>(headers);
        withReceipt.put("receipt", "1");
        write(command, withReceipt, body);
        readUntil("RECEIPT");
    }

    @Override
    public Reply reply() {
        if (messages.isEmpty()) {
            readUntil("MESSAGE");
        }
        return messages.remove();
    }

    @Override
    public void close() {
        Unchecked.run(socket::close);
    }

    private void write(String command, Map<String, String> headers, String body) {
        StringBuilder frame = new StringBuilder(command).append('\n');
        headers.forEach((name, value) ->
                frame.append(name).append(':').append(escape(value)).append('\n'));
        byte[] bytes = frame.append('\n').append(body).append('\0').toString().getBytes(UTF_8);
        Unchecked.run(() -> socket.getOutputStream().write(bytes));
    }

    private void readUntil(String expected) {
        String command;
        do {
            String frame = Unchecked.get(this::readFrame).stripLeading();
            String[] headAndBody = frame.split("\n\n", 2);
            command = frame.lines().findFirst().orElseThrow();
            if (command.equals("ERROR")) {
                throw new IllegalStateException("STOMP " + frame);
            }
            if (command.equals("MESSAGE")) {
                Map<String, String> headers = new HashMap<>();
                headAndBody[0]
                        .lines()
                        .skip(1)
                        .map(line -> line.split(":", 2))
                        .forEach(header -> headers.putIfAbsent(header[0], unescape(header[1])));
                messages.add(new Reply(headers.getOrDefault("correlation-id", ""), headers, headAndBody[1]));
            }
        } while (!command.equals(expected));
    }

    private String readFrame() throws IOException {
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        for (int next = in.read(); next != 0; next = in.read()) {
            if (next < 0) {
                throw new IOException("The broker closed the connection");
            }
            frame.write(next);
        }
        return frame.toString(UTF_8);
    }

    private static String escape(String value) {
        return value.replace("\\", "\\\\").replace(":", "\\c").replace("\n", "\\n");
    }

    private static String unescape(String value) {
        return StringUtils.replaceEach(value, new String[] {"\\\\", "\\c", "\\n"}, new String[] {"\\", ":", "\n"});
    }
}
