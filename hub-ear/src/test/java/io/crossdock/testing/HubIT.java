package io.crossdock.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.inside.ClockServlet;
import io.crossdock.testing.inside.RouteListServlet;
import io.crossdock.testing.inside.SettingServlet;
import io.crossdock.testing.inside.SteppedClock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.awaitility.core.ConditionFactory;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.importer.ZipImporter;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * The base of a test of the deployed hub. All tests share one hub and one clock, and run one after another, so a test
 * names what it defines with {@link #name} or {@link #unique}. The shortcuts here act as {@link #main}; {@link Api}
 * has more, and has them for every key.
 */
@ExtendWith(ArquillianExtension.class)
public abstract class HubIT {
    protected final TestHub hub = TestHub.SHARED;

    /** The admin of the operator's account. */
    protected final Api main = hub.admin();

    /** New for each test. */
    protected final String name = unique("t");

    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    @Deployment(testable = false)
    public static WebArchive deployment() {
        return ShrinkWrap.create(ZipImporter.class, "hub-under-test.war")
                .importFrom(Launcher.HOME.resolve("hub-web/target/hub-web.war").toFile())
                .as(WebArchive.class)
                .addClasses(SteppedClock.class, ClockServlet.class, SettingServlet.class, RouteListServlet.class);
    }

    @AfterEach
    protected final void tidyUp() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
        hub.repair();
        assertThat(Contract.takeBreaches())
                .as("answers that differ from the OpenAPI document")
                .isEmpty();
    }

    protected static String unique(String prefix) {
        return Api.unique(prefix);
    }

    protected static ConditionFactory await(String what) {
        return Patience.await(what);
    }

    protected final Api newAccount() {
        return main.newAccount();
    }

    protected final Api newKey(String role) {
        return main.newKey(role);
    }

    protected final Api newKey(String role, String application) {
        return main.newKey(role, application);
    }

    /** Applies definitions, in which {@code $name} stands for {@link #name}. */
    protected final JsonNode apply(String yaml) {
        return main.apply(named(yaml));
    }

    /** Replaces {@code $name} with {@link #name}. */
    protected final String named(String text) {
        return text.replace("$name", name);
    }

    /** Publishes in one call, and returns the event's id. */
    protected final String publish(String publication, String csv) {
        return main.publish(publication, csv);
    }

    /** Opens a publication, uploads the parts, and returns the event's id. */
    protected final String start(String publication, String... csvParts) {
        return main.start(publication, csvParts);
    }

    protected final JsonNode event(String id) {
        return main.event(id);
    }

    protected final JsonNode ended(String id) {
        return main.ended(id);
    }

    protected final void advance(Duration step) {
        hub.advance(step);
    }

    /** A Core client. Like everything below, it is closed after the test. */
    protected final Jms jms() {
        return jms(main);
    }

    protected final Jms jms(Api api) {
        return closedAfterTest(Jms.core(api));
    }

    protected final Jms amqp(Api api) {
        return closedAfterTest(Jms.amqp(api));
    }

    protected final Stomp stomp(Api api) {
        return closedAfterTest(new Stomp(api));
    }

    protected final Messenger connect(Protocol protocol, Api api) {
        return closedAfterTest(protocol.connect(api));
    }

    protected final WebService webService() {
        return closedAfterTest(new WebService());
    }

    protected final <T extends AutoCloseable> T closedAfterTest(T resource) {
        opened.push(resource);
        return resource;
    }
}
