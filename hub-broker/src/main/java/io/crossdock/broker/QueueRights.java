package io.crossdock.broker;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.activemq.artemis.core.security.CheckType;
import org.apache.activemq.artemis.utils.CompositeAddress;

/** What an API key may do with which queue. */
final class QueueRights {
    /** Every protocol names a temporary queue by a UUID. */
    private static final Pattern TEMPORARY = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private static final Pattern WILDCARD = Pattern.compile("[*#]");

    private final Function<String, Optional<String>> creatorOfQueue;

    QueueRights(Function<String, Optional<String>> creatorOfQueue) {
        this.creatorOfQueue = creatorOfQueue;
    }

    /** The target is an address, or {@code ADDRESS::QUEUE}. */
    boolean allow(ApiKey key, CheckType action, String target) {
        String name = CompositeAddress.extractAddressName(target);
        // Queue names are global: a queue named unlike its address could take another account's name or messages.
        if (!name.equals(CompositeAddress.extractQueueName(target))) {
            return false;
        }
        if (Inboxes.NAMES.contains(name)) {
            return action == CheckType.SEND;
        }
        return switch (action) {
            case MANAGE, VIEW, EDIT -> false;
            case CREATE_DURABLE_QUEUE -> isAccountQueue(key, name);
            default -> isAccountQueue(key, name) || isTemporaryQueue(key, name);
        };
    }

    private boolean isAccountQueue(ApiKey key, String name) {
        return name.startsWith("account." + key.account() + ".")
                && !WILDCARD.matcher(name).find()
                && (!key.isViewer() || isNewOrCreatedBy(key, name));
    }

    private boolean isTemporaryQueue(ApiKey key, String name) {
        return TEMPORARY.matcher(name).matches() && isNewOrCreatedBy(key, name);
    }

    private boolean isNewOrCreatedBy(ApiKey key, String name) {
        return creatorOfQueue.apply(name).map(key.getName()::equals).orElse(true);
    }
}
