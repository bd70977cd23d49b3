package io.crossdock.connectors.jms;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.Delivery;
import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.PlanKeys;
import io.crossdock.connectors.Reach;
import io.crossdock.connectors.Request;
import io.crossdock.connectors.Target;
import io.crossdock.messaging.Broker;
import io.crossdock.platform.Documents;
import io.crossdock.platform.Json;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.Set;

/** The connection type {@code jms}. */
@ApplicationScoped
public class JmsConnector implements Target<JmsSettings> {
    private static final int LARGEST_BATCH = 100_000;

    @Inject
    Broker broker;

    @Override
    public String type() {
        return "jms";
    }

    @Override
    public Class<JmsSettings> settingsType() {
        return JmsSettings.class;
    }

    @Override
    public Set<String> secretSettings() {
        return Set.of();
    }

    @Override
    public void check(JmsSettings settings, Reach reach, Problems problems) {}

    @Override
    public String probe(JmsSettings settings, Reach reach) {
        try {
            broker.ping();
            return "The hub's broker answers.";
        } catch (IOException e) {
            throw new ConnectorFailure("The hub's broker does not answer: " + e.getMessage(), e);
        }
    }

    @Override
    public void check(Layout layout, Problems problems) {
        Plan plan = layout.plan();
        if (plan.into() != null && (!Names.isValid(plan.into()) || plan.into().startsWith("account."))) {
            problems.at("into").add("must be only the NAME of the queue account.ACCOUNT.NAME: " + Names.RULE);
        }
        PlanKeys.refuse(plan, problems, "a queue", PlanKeys.RESPONSE, PlanKeys.CREATE_TABLE, PlanKeys.COUNTERPART);
        if (plan.mode() == Plan.Mode.REPLACE) {
            problems.at("mode").add("a queue cannot be replaced; use 'send: always' to send every record");
        } else {
            PlanKeys.checkRemembered(layout, problems);
        }
        if (plan.request() != null) {
            check(plan.request(), problems.at("request"));
        }
    }

    private static void check(Request request, Problems problems) {
        Integer size = request.batchSize();
        if (size != null && (size < 1 || size > LARGEST_BATCH)) {
            problems.at("batchSize").add("must be from 1 to " + LARGEST_BATCH);
        }
        if (!request.equals(Documents.bind(Json.MAPPER.createObjectNode().put("batchSize", size), Request.class))) {
            problems.add("takes only batchSize for a queue");
        }
    }

    @Override
    public boolean nests(Plan plan) {
        return true;
    }

    @Override
    public boolean settlesAsItGoes() {
        return true;
    }

    @Override
    public void deliver(JmsSettings settings, Reach reach, Delivery delivery) {
        try {
            new QueueDelivery(broker.senderFor(reach.account()), delivery).run();
        } catch (IOException e) {
            throw new ConnectorFailure("The broker did not take a message: " + e.getMessage(), e);
        }
    }
}
