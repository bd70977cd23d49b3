package io.crossdock.items;

import io.crossdock.platform.Refusal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An item table as it is stored.
 *
 * @param owner the key of its account
 * @param retired fields that left the definition. Their values stay, and return with them.
 */
public record ItemTable(
        long id,
        long ownerId,
        String owner,
        String key,
        List<ItemField> fields,
        List<ItemField> retired,
        List<Partition> partitions,
        @Nullable Long quota) {

    public record Partition(long id, String key) {}

    public List<ItemField> identifiers() {
        return fields.stream().filter(ItemField::isIdentifier).toList();
    }

    public ItemField firstIdentifier() {
        return fields.stream().filter(ItemField::isFirst).findFirst().orElseThrow();
    }

    public Optional<ItemField> identifier(String fieldKey) {
        return identifiers().stream()
                .filter(field -> field.key().equals(fieldKey))
                .findFirst();
    }

    public Partition partition(String partitionKey) {
        return partitions.stream()
                .filter(partition -> partition.key().equals(partitionKey))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("partition", partitionKey));
    }

    /** The first one stands in for one that has been removed. */
    public Partition partition(long partitionId) {
        for (Partition partition : partitions) {
            if (partition.id() == partitionId) {
                return partition;
            }
        }
        return partitions.get(0);
    }
}
