package io.crossdock.broker;

import java.util.Map;
import org.apache.activemq.artemis.core.protocol.stomp.StompFrame;
import org.apache.activemq.artemis.core.protocol.stomp.StompFrameInterceptor;
import org.apache.activemq.artemis.spi.core.protocol.RemotingConnection;

/**
 * Gives a STOMP message JMS's defaults: it is persistent, and its reply address is a queue. A plugin would come too late,
 * after a large message has gone into a file that a restart deletes.
 */
public final class StompDefaults implements StompFrameInterceptor {
    @Override
    public boolean intercept(StompFrame frame, RemotingConnection connection) {
        if ("SEND".equals(frame.getCommand())) {
            Map<String, String> headers = frame.getHeadersMap();
            headers.putIfAbsent("persistent", "true");
            headers.computeIfPresent("reply-to", (header, name) -> name.contains("://") ? name : "queue://" + name);
        }
        return true;
    }
}
