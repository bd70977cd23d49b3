package io.crossdock.publishing.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.Table;
import java.util.ArrayList;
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

            ChunkFormat.Encoded chunk = encode(rows);
            List<Row> back = ChunkFormat.decode(TABLE, List.of(chunk.keys(), chunk.data()));

            assertThat(back).hasToString(rows.toString());
            assertThat(Lists.transform(back, Row::line)).isEqualTo(Lists.transform(rows, Row::line));
            List<Row> undecoded = ChunkFormat.unpack(TABLE, List.of(chunk.keys(), chunk.data()));
            assertThat(Lists.transform(undecoded, ChunkFormatTest::facts))
                    .isEqualTo(Lists.transform(rows, ChunkFormatTest::facts));
        }
    }

    @Test
    void aChunkOfFormatOneStaysReadable() {
        List<byte[]> stored = Stream.of(
                        "010103000303020101020909084b31084b32084b3352a3f96f",
                        "01010301050508c3a900020307070a312e353001025fd99a3e")
                .map(HexFormat.of()::parseHex)
                .toList();

        assertThat(new StoredChunk(TABLE, stored).rows())
                .hasToString("[[é, K1, 1.50], [<absent>, K2, null], [é, K3, 1.50]]");
    }

    @Test
    void keysCanBeReadWithoutTheOtherColumns() {
        ChunkFormat.Encoded chunk = encode(List.of(Row.of(2, "x", "K1", "1")));

        assertThat(ChunkFormat.decode(TABLE, List.of(chunk.keys()))).hasToString("[[<absent>, K1, <absent>]]");
    }

    @Test
    void anyChangedByteIsNoticed() {
        ChunkFormat.Encoded chunk = encode(List.of(Row.of(2, "x", "K1", "1")));
        for (int i = 0; i < chunk.data().length; i++) {
            byte[] damaged = chunk.data().clone();
            damaged[i] ^= 1;
            assertThatThrownBy(() -> new StoredChunk(TABLE, List.of(chunk.keys(), damaged)))
                    .isInstanceOf(DamagedData.class);
        }
    }

    private static ChunkFormat.Encoded encode(List<Row> rows) {
        ChunkDraft draft = new ChunkDraft(TABLE);
        rows.forEach(draft::add);
        return ChunkFormat.encode(1, draft);
    }

    /** All that can be asked of a row's values without decoding them. */
    private static List<Object> facts(Row row) {
        List<Object> facts = new ArrayList<>();
        for (int field = 0; field < row.size(); field++) {
            Bytes written = new Bytes();
            written.writeValue(row, field);
            facts.addAll(List.of(
                    row.isFilled(field),
                    row.contains(field, '\0'),
                    row.hasValue(field) ? row.hash(field) : "none",
                    HexFormat.of().formatHex(written.toArray())));
        }
        return facts;
    }

    private static Row randomRow(Random random) {
        List<String> pieces = List.of("", "a", "\0", "é", "🍮", "x".repeat(200));
        String[] values = new String[3];
        BitSet absent = new BitSet();
        for (int field = 0; field < values.length; field++) {
            int state = field == 1 ? 2 : random.nextInt(5);
            absent.set(field, state == 0);
            values[field] =
                    state < 2 ? null : pieces.get(random.nextInt(pieces.size())).repeat(random.nextInt(4));
        }
        return new Row(values, absent, random.nextInt(1_000_000));
    }
}
