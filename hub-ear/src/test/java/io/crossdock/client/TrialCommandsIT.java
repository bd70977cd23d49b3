package io.crossdock.client;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Cli;
import io.crossdock.testing.WebService;
import org.junit.jupiter.api.Test;

class TrialCommandsIT extends ClientIT {
    private final Cli cli = Cli.of(main);

    @Test
    void definitionsAreTriedFromTheCommandLine() {
        WebService service = webService();
        publish(name, csv("K1,Kettle,3"));
        String shop = named("""
                connections: {$name: {type: http, url: "%s"}}
                subscriptions:
                  $name-shop:
                    {application: $name, topic: $name, connection: $name, plans: [{table: item, response: {key: {sku: sku}, fields: {counterpart: id}}}]}
                """.formatted(service.url()));

        assertThat(cli.pipe(shop, "diff", "-").expect(0).out())
                .contains("connections/" + name + ": CREATED", service.url());
        main.apply(shop);
        assertThat(cli.pipe(
                                named("{topic: $name, plans: [{table: item, map: {name: title.upper()}}]}"),
                                "try-plans",
                                "-")
                        .expect(0)
                        .out())
                .contains("KETTLE");
        assertThat(cli.pipe("[{\"sku\": \"K1\", \"id\": 70}]", "try-reply", name + "-shop", "-")
                        .expect(0)
                        .out())
                .contains("ACCEPTED", "70");
        assertThat(cli.ok("try-schedule", "0 2 * * *").out()).contains("At 02:00, every day");
        service.answer(call -> new WebService.Response(503, ""));
        assertThat(cli.run("try-connection", name).expect(4).out()).contains("503");
    }
}
