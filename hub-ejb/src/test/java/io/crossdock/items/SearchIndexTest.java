package io.crossdock.items;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.crossdock.connectors.Fixtures;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SearchIndexTest {
    /** Letters in both cases, one beyond 16 bits, one whose lower case is ASCII, and those that need an escape. */
    private static final int[] LETTERS =
            "abcdefghkABCDéÉσΣς𐐀𐐨\u212A %\1\2\3\4".codePoints().toArray();

    private static final int ITEMS = SearchSegment.ITEMS + 2_000;

    private final Random random = new Random(7);
    private final TestTable table = new TestTable();
    private final SearchIndex index = table.store.bean(SearchIndex.class);
    private final Map<String, String> titles = new LinkedHashMap<>();

    @AfterEach
    void disconnect() throws SQLException {
        table.store.close();
    }

    @Test
    void aSearchFindsTheSameBeforeTheIndexIsBuiltAfterItAndWhileItIsBehind() {
        retitle(IntStream.range(0, ITEMS));
        assertThat(index.isBehind(table.side)).isTrue();
        checkSearches(3);

        index.run();
        assertThat(index.isBehind(table.side)).isFalse();
        assertThat(Iterables.transform(
                        index.candidates(table.side, List.of("nowhere to be found"), 0)
                                .orElseThrow(),
                        ids -> ids.length))
                .containsExactly(0, 0);
        checkSearches(30);

        retitle(random.ints(3_000, 0, 2 * ITEMS));
        checkSearches(20);

        retitle(random.ints(8_000, 0, 2 * ITEMS));
        index.run();
        assertThat(index.isBehind(table.side)).isFalse();
        checkSearches(20);

        retitle(random.ints(3_000, 0, ITEMS));
        table.sql.update("delete from item_change_page where id > ?", table.side.base());
        checkSearches(5);
    }

    @Test
    void valuesWithControlCharactersComeBackAndCompareAsTheyAre() {
        List<String> sorted = List.of("a", "a\1", "a\1b", "a\2", "a\2\3\2", "a\3", "a\4", "ab");
        table.upsert(IntStream.range(0, sorted.size())
                .mapToObj(i -> Fixtures.row("K" + i, sorted.get(i), "1"))
                .toList());

        assertThat(Lists.transform(table.items(), item -> item.get(1))).isEqualTo(sorted);
        for (int i = 0; i < sorted.size(); i++) {
            assertThat(found(onTitle(Criteria.Type.EQ, sorted.get(i)))).containsExactly("K" + i);
            assertThat(found(onTitle(Criteria.Type.LOWER, sorted.get(i)))).hasSize(i);
        }
        assertThat(found(Criteria.search("\3"))).containsExactly("K4", "K5");
        assertThat(found(Criteria.search("b\0011"))).isEmpty();
    }

    @Test
    void aSearchInStretchesMissesNothingWithOrWithoutTheIndex() {
        retitle(IntStream.range(0, ITEMS));
        index.run();

        for (String text : List.of("#1", "#17", "abc")) {
            assertThat(foundInStretches(text))
                    .as(text)
                    .isNotEmpty()
                    .isEqualTo(titles.keySet().stream()
                            .filter(key ->
                                    key.contains(text) || lower(titles.get(key)).contains(text))
                            .toList());
        }
    }

    private List<String> foundInStretches(String text) {
        Selection selection = new Selection(table.side, null, Criteria.search(text));
        List<String> keys = new ArrayList<>();
        for (long after = 0; after < table.side.base() + ITEMS; ) {
            ItemReader.Stretch stretch = table.store.bean(ItemReader.class).stretch(selection, after, ITEMS, 300);
            stretch.items().forEach(item -> keys.add(item.values().text(TestTable.FIELDS.get(0))));
            after = stretch.through();
        }
        return keys;
    }

    private void retitle(IntStream numbers) {
        table.upsert(numbers.mapToObj(number -> {
                    StringBuilder title = new StringBuilder();
                    random.ints(12, 0, LETTERS.length).forEach(letter -> title.appendCodePoint(LETTERS[letter]));
                    titles.put("#" + number, title.toString());
                    return Fixtures.row("#" + number, title.toString(), "1");
                })
                .toList());
    }

    private void checkSearches(int count) {
        List<String> all = List.copyOf(titles.values());
        List<String> lowered = all.stream().map(SearchIndexTest::lower).toList();
        List<String> keys = List.copyOf(titles.keySet());
        for (int search = 0; search < count; search++) {
            String title = all.get(random.nextInt(all.size()));
            String text =
                    title.substring(title.offsetByCodePoints(0, 2), title.offsetByCodePoints(0, random.nextInt(5, 9)));
            String wanted = lower(text);
            assertThat(found(Criteria.search(text)))
                    .as(text)
                    .isEqualTo(IntStream.range(0, all.size())
                            .filter(item -> lowered.get(item).contains(wanted))
                            .mapToObj(keys::get)
                            .toList());
            assertThat(found(onTitle(Criteria.Type.EQ, title))).containsExactly(keys.get(all.indexOf(title)));
        }
    }

    /** In small pages, which end within segments. */
    private List<String> found(Criteria criteria) {
        ItemReader reader = table.store.bean(ItemReader.class);
        Selection selection = new Selection(table.side, null, criteria);
        return Stream.iterate(
                        reader.after(selection, 0, 7),
                        page -> !page.isEmpty(),
                        page -> reader.after(selection, Iterables.getLast(page).id(), 7))
                .flatMap(List::stream)
                .map(item -> item.values().text(TestTable.FIELDS.get(0)))
                .toList();
    }

    private static Criteria onTitle(Criteria.Type type, String text) {
        return new Criteria(type, Criteria.Subject.of("title"), TextNode.valueOf(text), false, null);
    }

    private static String lower(String text) {
        return text.codePoints()
                .map(Character::toLowerCase)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
