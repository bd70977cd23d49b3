package io.crossdock.delivery.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.publishing.store.KeyHash;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LedgerPageTest {
    @Test
    void everyEntryIsFoundAsItWasWrittenAndNoOther() {
        Random random = new Random(3);
        Map<KeyHash, Details> details = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            List<String> key = List.of("K" + i, "é");
            Details own = random.nextBoolean()
                    ? Details.of(key, key, 0)
                    : new Details(key, List.of("x"), -7, "70", "{}", Map.of("line[1]", "71"));
            details.put(KeyHash.of(key), own);
            entries.add(new Entry(
                    KeyHash.of(key),
                    random.nextLong(),
                    random.nextInt(9) - 1,
                    Presence.of(random.nextInt(5)),
                    own.encode()));
        }
        entries.sort(Entry::compare);

        LedgerPage page = new LedgerPage(ByteBuffer.wrap(LedgerPage.encode(entries)));

        assertThat(entries.stream()
                        .map(entry -> page.entryAt(page.indexOf(entry.hash(), page.guess(entry.hash(), 0))))
                        .toList())
                .usingRecursiveComparison()
                .isEqualTo(entries);
        assertThat(entries).allMatch(entry -> entry.details().equals(details.get(entry.hash())));
        assertThat(page.indexOf(KeyHash.of(List.of("K", "1é")), 0)).isEqualTo(-1);
    }

    @Test
    void onlyWhatWasNotVisitedIsLeftHoweverLongThePage() {
        List<Entry> entries = IntStream.range(0, 200)
                .mapToObj(i -> new Entry(KeyHash.of(List.of("K" + i)), i, 0, Presence.PRESENT, new byte[1]))
                .sorted(Entry::compare)
                .toList();
        LedgerView view = new LedgerView(0, buckets -> Map.of(0, LedgerPage.encode(entries)));
        entries.stream().filter(entry -> entry.fingerprint() % 50 != 7).forEach(entry -> view.visit(entry.hash()));

        List<Long> left = new ArrayList<>();
        view.unvisited(slice -> true, entry -> left.add(entry.fingerprint()));

        assertThat(left).containsExactlyInAnyOrder(7L, 57L, 107L, 157L);
    }

    @Test
    void aLedgerTooLargeForTheHeapReadsTheSame() {
        int bits = 14;
        byte[] details = new byte[5_000];
        LedgerView view = new LedgerView(
                bits,
                buckets -> buckets.stream()
                        .collect(Collectors.toMap(
                                bucket -> bucket,
                                bucket -> LedgerPage.encode(List.of(
                                        new Entry(hashIn(bucket, bits), bucket, 0, Presence.PRESENT, details))))));

        assertThat(view.sizes()).isEqualTo(Map.of(0, 1L << bits));

        assertThat(IntStream.range(0, 1 << bits))
                .allMatch(
                        bucket -> view.find(hashIn(bucket, bits)).orElseThrow().fingerprint() == bucket);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 100, 0",
        "0, 0, 101, 2",
        "0, 0, 100000, 11",
        "100000, 11, 100000, 11",
        "100000, 11, 105000, 13",
        "0, 0, 900000000, 20"
    })
    void aLedgerGetsMorePagesOnlyOnceItsOwnHaveDoubled(long entries, int bits, long more, int expected) {
        assertThat(new Ledger.Spread(entries, bits).bitsWith(more)).isEqualTo(expected);
    }

    @Test
    void theHashOfAKeyNeverChanges() {
        assertThat(List.of(KeyHash.of(List.of("é")), KeyHash.of(List.of("K1", "é"))))
                .hasToString(
                        "[KeyHash[high=-8056260850784634566, low=1827736755], KeyHash[high=-1435404044333033245, low=639019235]]");
    }

    private static KeyHash hashIn(int bucket, int bits) {
        return new KeyHash((long) bucket << (Long.SIZE - bits), 1);
    }
}
