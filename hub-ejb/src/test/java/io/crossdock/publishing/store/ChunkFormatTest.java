package io.crossdock.publishing.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChunkFormatTest {
    private static final Table TABLE = new Table(
            "item",
            List.of(
                    new Field(1, "note", FieldType.TEXT, false),
                    new Field(2, "sku", FieldType.TEXT, false),
                    new Field(3, "price", FieldType.DECIMAL, false)),
            List.of(1),
            null);

    @Test
    void anyRowsComeBackAsTheyWentIn() {
        Random random = new Random(7);
        for (int round = 0; round < 200; round++) {
            List<Row> rows = Stream.generate(() -> randomRow(random))
                    .limit(1 + random.nextInt(round + 1))
                    .toList();

            ChunkFormat.Encoded chunk = ChunkFormat.encode(1, TABLE, rows);
            List<Row> back = ChunkFormat.decode(TABLE, List.of(chunk.keys(), chunk.data()));

            assertThat(back).usingRecursiveComparison().isEqualTo(rows);
        }
    }

    @Test
    void aChunkOfFormatOneStaysReadable() {
        List<byte[]> stored = Stream.of(
                        "0101020002020201020606044b31044b32820255fe", "01010201040404c3a90003060606312e3530013d94661a")
                .map(HexFormat.of()::parseHex)
                .toList();

        assertThat(ChunkFormat.decode(TABLE, stored)).hasToString("[[é, K1, 1.50], [<absent>, K2, null]]");
    }

    @Test
    void keysCanBeReadWithoutTheOtherColumns() {
        ChunkFormat.Encoded chunk = ChunkFormat.encode(1, TABLE, List.of(Row.of(2, "x", "K1", "1")));

        assertThat(ChunkFormat.decode(TABLE, List.of(chunk.keys()))).hasToString("[[<absent>, K1, <absent>]]");
    }

    @Test
    void anyChangedByteIsNoticed() {
        ChunkFormat.Encoded chunk = ChunkFormat.encode(1, TABLE, List.of(Row.of(2, "x", "K1", "1")));
        for (int i = 0; i < chunk.data().length; i++) {
            byte[] damaged = chunk.data().clone();
            damaged[i] ^= 1;
            assertThatThrownBy(() -> ChunkFormat.decode(TABLE, List.of(chunk.keys(), damaged)))
                    .isInstanceOf(DamagedData.class);
        }
    }

    private static Row randomRow(Random random) {
        List<String> pieces = List.of("", "a", "\0", "é", "🍮", "x".repeat(200));
        String[] values = new String[3];
        BitSet absent = new BitSet();
        for (int field = 0; field < values.length; field++) {
            int state = random.nextInt(5);
            absent.set(field, state == 0);
            values[field] =
                    state < 2 ? null : pieces.get(random.nextInt(pieces.size())).repeat(random.nextInt(4));
        }
        return new Row(values, absent, random.nextInt(1_000_000));
    }
}
