package io.crossdock.delivery.transfer;

import io.crossdock.connectors.Change;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Shape;
import io.crossdock.delivery.ledger.Details;
import io.crossdock.plans.RecordTree;
import io.crossdock.publishing.store.Bytes;
import io.crossdock.records.Kind;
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
            boolean failedBefore) {}

    private final Shape shape;
    private final Head head;
    private final Bytes rest;
    private byte @Nullable [] source;
    private @Nullable Item item;

    PlannedChange(Shape shape, byte[] spooled) {
        this.shape = shape;
        rest = new Bytes(spooled);
        head = new Head(
                KINDS.get(rest.readInt()),
                Subject.read(rest),
                rest.readNumber(),
                Details.decode(rest.readBlock()),
                rest.readValue(),
                rest.readValues(),
                rest.readValue(),
                rest.readInt() == 1);
    }

    /** @param source null for a removal */
    @SuppressWarnings("ReferenceEquality") // A plan that maps nothing gives back the very same tree.
    static byte[] encode(Shape shape, Head head, @Nullable RecordTree source, RecordTree mapped, Bytes scratch) {
        scratch.clear();
        scratch.writeNumber(KINDS.indexOf(head.kind()));
        head.subject().writeTo(scratch);
        scratch.writeNumber(head.fingerprint());
        scratch.writeBlock(head.details().encode());
        scratch.writeValue(head.counterpart());
        scratch.writeValues(head.formerIdentity());
        scratch.writeValue(head.reason());
        scratch.writeNumber(head.failedBefore() ? 1 : 0);
        scratch.writeBlock(source == null ? new byte[0] : TreeFormat.encode(source, shape, Shape::source));
        scratch.writeBlock(source == mapped ? new byte[0] : TreeFormat.encode(mapped, shape, Shape::table));
        return scratch.toArray();
    }

    Head head() {
        return head;
    }

    /** The source record as a debt keeps it; empty for a removal. */
    byte[] source() {
        if (source == null) {
            source = rest.readBlock();
        }
        return source;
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
            byte[] encodedSource = source();
            byte[] encodedMapped = rest.readBlock();
            RecordTree mapped = encodedMapped.length == 0
                    ? TreeFormat.decode(encodedSource, shape, Shape::source)
                    : TreeFormat.decode(encodedMapped, shape, Shape::table);
            RecordTree original = shape.children().isEmpty() || encodedSource.length == 0
                    ? mapped
                    : TreeFormat.decode(encodedSource, shape, Shape::source);
            item = new Item(
                    head.subject().key(),
                    mapped.row(),
                    head.counterpart(),
                    encodedSource.length == 0 ? List.of() : children(shape, original, mapped));
        }
        return item;
    }

    @Override
    public @Nullable List<String> formerIdentity() {
        return head.formerIdentity().isEmpty() ? null : head.formerIdentity();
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
