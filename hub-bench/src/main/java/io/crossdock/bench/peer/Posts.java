package io.crossdock.bench.peer;

import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.jackson.JacksonDataFormat;

/** Posts the body as JSON to the exchange's {@link #URL}, over pooled connections. */
final class Posts extends RouteBuilder {
    static final String ENDPOINT = "direct:post";
    static final String URL = "url";

    @Override
    public void configure() {
        from(ENDPOINT)
                .marshal(new JacksonDataFormat())
                .removeHeaders("*")
                .setHeader(Exchange.CONTENT_TYPE, constant("application/json"))
                .setHeader(Exchange.HTTP_URI, exchangeProperty(URL))
                .to("http://127.0.0.1?httpMethod=POST&skipResponseHeaders=true");
    }
}
