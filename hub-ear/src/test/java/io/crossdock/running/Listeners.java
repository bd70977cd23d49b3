package io.crossdock.running;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The TCP addresses that a process listens on, as Linux lists them. */
final class Listeners {
    private static final String LISTENING = "0A";

    private Listeners() {}

    static List<InetSocketAddress> of(long pid) throws IOException {
        Path process = Path.of("/proc", Long.toString(pid));
        Set<String> open = openFiles(process);
        List<InetSocketAddress> listeners = new ArrayList<>();
        for (Path table : Stream.of("net/tcp", "net/tcp6")
                .map(process::resolve)
                .filter(Files::exists)
                .toList()) {
            for (String line : Files.readAllLines(table)) {
                String[] columns = line.strip().split("\\s+", -1);
                if (columns[3].equals(LISTENING) && open.contains("socket:[" + columns[9] + "]")) {
                    listeners.add(address(columns[1]));
                }
            }
        }
        return listeners;
    }

    private static Set<String> openFiles(Path process) throws IOException {
        Set<String> open = new HashSet<>();
        try (Stream<Path> descriptors = Files.list(process.resolve("fd"))) {
            for (Path descriptor : descriptors.toList()) {
                try {
                    open.add(Files.readSymbolicLink(descriptor).toString());
                } catch (NoSuchFileException closedMeanwhile) {
                    // A listener would have stayed open.
                }
            }
        }
        return open;
    }

    /** The host is written as 32-bit words in the machine's byte order. */
    private static InetSocketAddress address(String hex) throws IOException {
        String[] hostAndPort = hex.split(":", 2);
        ByteBuffer words = ByteBuffer.wrap(HexFormat.of().parseHex(hostAndPort[0]));
        ByteBuffer host = ByteBuffer.allocate(words.capacity()).order(ByteOrder.nativeOrder());
        while (words.hasRemaining()) {
            host.putInt(words.getInt());
        }
        return new InetSocketAddress(InetAddress.getByAddress(host.array()), Integer.parseInt(hostAndPort[1], 16));
    }
}
