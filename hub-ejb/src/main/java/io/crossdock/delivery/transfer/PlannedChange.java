package io.crossdock.delivery.transfer;

import io.crossdock.connectors.Change;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Shape;
import io.crossdock.delivery.ledger.Details;
import io.crossdock.plans.RecordTree;
import io.crossdock.publishing.store.Bytes;
import io.crossdock.records.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A change as it is spooled, with all that settling it needs. The record itself is decoded only when it is asked for. */
final class PlannedChange implements Change {
    private static final List<Kind> KINDS = List.of(Kind.values());

    /**
     * @param details as the ledger is to have them, once the target has taken it
     * @param counterpart its own or else that of a plan for the same table
     * @param reason why it is removed
     */
    record Head(
            Kind kind,
            Subject subject,
            long fingerprint,
            Details details,
            @Nullable String counterpart,
            List<String> formerIdentity,
            @Nullable String reason,
            boolean failedBefore) {
        static Head read(Bytes bytes) {
            Details details = Details.read(bytes);
            return new Head(
                    KINDS.get(bytes.readInt()),
                    Subject.read(bytes, details.key()),
                    bytes.readLong(),
                    details,
                    bytes.readValue(),
                    bytes.readValues(),
                    bytes.readValue(),
                    bytes.readInt() == 1);
        }

        void writeTo(Bytes bytes) {
            details.writeTo(bytes);
            bytes.writeNumber(KINDS.indexOf(kind));
            subject.writeTo(bytes);
            bytes.writeLong(fingerprint);
            bytes.writeValue(counterpart);
            bytes.writeValues(formerIdentity);
            bytes.writeValue(reason);
            bytes.writeNumber(failedBefore ? 1 : 0);
        }
    }

    private final Shape shape;
    private final Head head;
    private final byte[] spooled;
    private final int sourceStart;
    private final int sourceEnd;
    private @Nullable Item item;

    /** @param spooled its head; then its source and its mapped record, each after its length, which is 0 if it is left out */
    PlannedChange(Shape shape, byte[] spooled) {
        this.shape = shape;
        this.spooled = spooled;
        Bytes bytes = new Bytes(spooled);
        head = Head.read(bytes);
        sourceStart = bytes.skip(bytes.readInt());
        sourceEnd = bytes.length();
    }

    Head head() {
        return head;
    }

    boolean isRemoval() {
        return sourceStart == sourceEnd;
    }

    /** The source record as a debt keeps it; null for a removal. */
    byte @Nullable [] source() {
        return isRemoval() ? null : Arrays.copyOfRange(spooled, sourceStart, sourceEnd);
    }

    @Override
    public Kind kind() {
        return head.kind();
    }

    @Override
    public long place() {
        return head.subject().ordinal() >= 0
                ? head.subject().ordinal()
                : head.subject().hash().high();
    }

    @Override
    public boolean failedBefore() {
        return head.failedBefore();
    }

    @Override
    public Item item() {
        if (item == null) {
            Bytes rest = from(sourceEnd);
            RecordTree mapped = rest.readInt() == 0 ? original() : TreeFormat.read(rest, shape, Shape::table);
            item = new Item(
                    head.subject().key(),
                    mapped.row(),
                    head.counterpart(),
                    isRemoval() || shape.children().isEmpty() ? List.of() : children(shape, original(), mapped));
        }
        return item;
    }

    @Override
    public @Nullable List<String> formerIdentity() {
        return head.formerIdentity().isEmpty() ? null : head.formerIdentity();
    }

    private RecordTree original() {
        return TreeFormat.read(from(sourceStart), shape, Shape::source);
    }

    private Bytes from(int start) {
        Bytes bytes = new Bytes(spooled);
        bytes.skip(start);
        return bytes;
    }

    private List<List<Item>> children(Shape parent, RecordTree original, RecordTree mapped) {
        if (parent.children().isEmpty()) {
            return List.of();
        }
        return parent.children().stream()
                .map(child -> IntStream.range(0, mapped.childrenIn(child).size())
                        .mapToObj(i -> nested(
                                child,
                                original.childrenIn(child).get(i),
                                mapped.childrenIn(child).get(i)))
                        .toList())
                .toList();
    }

    private Item nested(Shape child, RecordTree original, RecordTree mapped) {
        List<String> key = child.source().keyOf(original.row());
        return new Item(
                key,
                mapped.row(),
                head.details().nested().get(Details.nestedKey(child.source().name(), key)),
                children(child, original, mapped));
    }
}
