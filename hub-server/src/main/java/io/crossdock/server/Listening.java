package io.crossdock.server;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import picocli.CommandLine.Option;

/** The options of a command that listens. */
final class Listening {
    @Option(names = "--jms-port", paramLabel = "PORT", defaultValue = "61616", description = "The broker's port.")
    int jmsPort;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            defaultValue = "127.0.0.1",
            description = "The address to listen on.")
    InetAddress bind;

    InetSocketAddress broker() {
        return address(jmsPort);
    }

    InetSocketAddress address(int port) {
        if (port < 1 || port > 65_535) {
            throw new StartFailure("A port is a number from 1 to 65535, not " + port + ".");
        }
        return new InetSocketAddress(bind, port);
    }
}
