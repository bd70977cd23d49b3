package io.crossdock.delivery.transfer;

import static java.util.Objects.requireNonNull;

import io.crossdock.connectors.Shape;
import io.crossdock.plans.RecordTree;
import io.crossdock.publishing.store.Bytes;
import io.crossdock.records.Cells;
import io.crossdock.records.Field;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Records with their nested ones as bytes. Fields and tables are named, so that an owed record outlives a change of its topic. */
final class TreeFormat {
    private TreeFormat() {}

    /** @param side picks a shape's source or its target table */
    static void write(RecordTree tree, Shape shape, Function<Shape, Table> side, Bytes bytes) {
        Row row = tree.row();
        List<Field> fields = side.apply(shape).fields();
        bytes.writeNumber(row.line());
        bytes.writeNumber((long) fields.size() - row.absent().cardinality());
        for (int i = 0; i < fields.size(); i++) {
            if (!row.isAbsent(i)) {
                bytes.writeNumber(fields.get(i).id());
                bytes.writeValue(row, i);
            }
        }
        bytes.writeNumber(shape.children().size());
        for (Shape child : shape.children()) {
            bytes.writeValue(child.source().name());
            bytes.writeNumber(tree.childrenIn(child).size());
            tree.childrenIn(child).forEach(nested -> bytes.writeBlock(encode(nested, child, side)));
        }
    }

    static byte[] encode(RecordTree tree, Shape shape, Function<Shape, Table> side) {
        Bytes bytes = new Bytes(new byte[256]);
        write(tree, shape, side, bytes);
        return bytes.toArray();
    }

    static RecordTree decode(byte[] encoded, Shape shape, Function<Shape, Table> side) {
        return read(new Bytes(encoded), shape, side);
    }

    static RecordTree read(Bytes bytes, Shape shape, Function<Shape, Table> side) {
        List<Field> fields = side.apply(shape).fields();
        long line = bytes.readNumber();
        Cells cells = new Cells(1, fields.size(), bytes.array());
        BitSet absent = new BitSet(fields.size());
        absent.set(0, fields.size());
        int guess = 0;
        for (int left = bytes.readInt(); left > 0; left--) {
            int index = indexOf(fields, bytes.readInt(), guess);
            if (index < 0) {
                bytes.readValue();
            } else {
                bytes.readValue(cells, index);
                absent.clear(index);
                guess = index + 1;
            }
        }
        Row row = new Row(cells, 0, absent, line);
        int tables = bytes.readInt();
        return tables == 0 ? RecordTree.of(row) : new RecordTree(row, children(bytes, tables, shape, side));
    }

    private static Map<String, List<RecordTree>> children(
            Bytes bytes, int tables, Shape shape, Function<Shape, Table> side) {
        Map<String, List<RecordTree>> children = new HashMap<>();
        for (int i = 0; i < tables; i++) {
            String name = requireNonNull(bytes.readValue());
            List<byte[]> blocks =
                    Stream.generate(bytes::readBlock).limit(bytes.readInt()).toList();
            shape.children().stream()
                    .filter(child -> child.source().name().equals(name))
                    .forEach(child -> children.put(
                            name,
                            blocks.stream()
                                    .map(block -> decode(block, child, side))
                                    .toList()));
        }
        return children;
    }

    private static int indexOf(List<Field> fields, int id, int guess) {
        for (int i = 0; i < fields.size(); i++) {
            int index = guess + i < fields.size() ? guess + i : guess + i - fields.size();
            if (fields.get(index).id() == id) {
                return index;
            }
        }
        return -1;
    }
}
