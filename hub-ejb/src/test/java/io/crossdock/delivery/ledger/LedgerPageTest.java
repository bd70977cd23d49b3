package io.crossdock.delivery.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.publishing.store.KeyHash;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LedgerPageTest {
    @Test
    void everyEntryIsFoundAsItWasWrittenAndNoOther() {
        Random random = new Random(3);
        List<Entry> entries = IntStream.range(0, 200)
                .mapToObj(i -> {
                    List<String> key = List.of("K" + i, "é");
                    Details details = random.nextBoolean()
                            ? Details.of(key, key, 0)
                            : new Details(key, List.of("x"), -7, "70", "{}", Map.of("line[1]", "71"));
                    return new Entry(
                            KeyHash.of(key),
                            random.nextLong(),
                            random.nextInt(9) - 1,
                            Presence.of(random.nextInt(5)),
                            details.encode());
                })
                .sorted(Comparator.comparing(Entry::hash))
                .toList();

        LedgerPage page = new LedgerPage(ByteBuffer.wrap(LedgerPage.encode(entries)));

        assertThat(entries.stream()
                        .map(entry -> page.entryAt(page.indexOf(entry.hash())))
                        .toList())
                .usingRecursiveComparison()
                .isEqualTo(entries);
        assertThat(entries).allMatch(entry -> Arrays.equals(entry.details().encode(), entry.encodedDetails()));
        assertThat(page.indexOf(KeyHash.of(List.of("K1é")))).isEqualTo(-1);
    }

    @Test
    void aLedgerTooLargeForTheHeapReadsTheSame() {
        byte[] details = new byte[5_000];
        LedgerView view = new LedgerView(buckets -> buckets.stream()
                .collect(Collectors.toMap(
                        bucket -> bucket,
                        bucket -> LedgerPage.encode(
                                List.of(new Entry(hashIn(bucket), bucket, 0, Presence.PRESENT, details))))));

        view.fetchAll();

        assertThat(IntStream.range(0, LedgerPage.BUCKETS))
                .allMatch(bucket -> view.find(hashIn(bucket)).orElseThrow().fingerprint() == bucket);
    }

    @Test
    void theHashOfAKeyNeverChanges() {
        assertThat(KeyHash.of(List.of("K1", "é"))).hasToString("KeyHash[high=8647537311610713076, low=899337001]");
    }

    private static KeyHash hashIn(int bucket) {
        return new KeyHash((long) bucket << (Long.SIZE - LedgerPage.BUCKET_BITS), 1);
    }
}
