package io.crossdock.items;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Answer;
import io.crossdock.testing.Api;
import io.crossdock.testing.ItemsIT;
import io.crossdock.testing.Unchecked;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ItemTablesIT extends ItemsIT {
    private static final String TYPED = FIELDS
            + ", DAY: date, SIZE: {type: select, options: [S, L]}, TAGS: {type: multiselect, options: [new, sale]}";

    @Test
    void anImportUpsertsByTheFirstIdentifierWhateverItsCaseAndSpaces() {
        define(FIELDS, "");
        load(owner, "ID1,ID2,NAME,PRICE\nÄb,1,Mug,1.50\nC,1,Cup,2\n");

        assertThat(counts(load(owner, "ID1,PRICE\n äB ,1.5\nc,\nD,4\n"))).isEqualTo("created=1 updated=1 unchanged=1");
        assertThat(items(owner)).containsExactly("Äb 1 Mug 1.50", "C 1 Cup -", "D - - 4");
    }

    @Test
    void aBadRowIsRejectedWithItsLineAndCodeAndTheOthersGoOn() {
        define(TYPED.replace("ID2: identifier", "ID2: {type: identifier, unique: true}"), "quota: 2");

        JsonNode result = load(
                owner,
                "ID1,ID2,NAME,PRICE,SIZE\nA,x,,1,s\nB, X,,1,\n,y,,1,\nC,,,much,\nD,,,1,XL\nE,,a\0b,1,\nF,,,1,\nG,,,1,\n");

        assertThat(result.path("errors")
                        .valueStream()
                        .map(error ->
                                error.path("line") + " " + error.path("code").asText()))
                .containsExactly(
                        "3 IDENTIFIER_ALREADY_EXISTS",
                        "4 IDENTIFIER_NOT_FOUND",
                        "5 INVALID_VALUE",
                        "6 NO_MATCHING_OPTIONS_RECEIVED",
                        "7 INVALID_VALUE",
                        "9 ITEM_QUOTA_ERROR");
        assertThat(items(owner)).containsExactly("A x - 1 - S -", "F - - 1 - - -");
        owner.request("POST", path(owner, "/items"))
                .body("text/csv", "ID1,PRICE\nA,much\n")
                .send()
                .expect(422);
        owner.request("POST", path(owner, "/items"))
                .body("application/json", json("[{'ID1': 'A', 'PRICE': 7}, {"))
                .send()
                .expect(422);
        assertThat(items(owner)).startsWith("A x - 1 - S -");
    }

    @Test
    void oneFileMayHandAUniqueIdentifierOn() {
        define("ID1: identifier, ID2: {type: identifier, unique: true}", "");
        load(owner, "ID1,ID2\nA,1\nB,2\n");

        assertThat(counts(load(owner, "ID1,ID2\nA,3\nB,1\nC,2\nD,3\n"))).isEqualTo("created=1 updated=2 rejected=1");
        assertThat(items(owner)).containsExactly("A 3", "B 1", "C 2");
    }

    @Test
    void identifiersStayUniqueUnderConcurrentWrites() {
        define("ID1: identifier, ID2: {type: identifier, unique: true}", "");
        int writers = 6;
        CyclicBarrier start = new CyclicBarrier(writers);
        ExecutorService threads = Executors.newFixedThreadPool(writers);
        closedAfterTest((AutoCloseable) threads::shutdownNow);

        List<Future<JsonNode>> results = IntStream.range(0, writers)
                .mapToObj(writer -> threads.submit(() -> {
                    start.await();
                    return load(
                            owner,
                            IntStream.range(0, 200)
                                    .mapToObj(i -> (writer % 2 == 0 ? "same" : "SAME") + i + ",\nown" + writer + "-" + i
                                            + ",u" + i + "\n")
                                    .collect(Collectors.joining("", "ID1,ID2\n", "")));
                }))
                .toList();

        assertThat(results.stream()
                        .mapToInt(result ->
                                Unchecked.get(result::get).path("created").asInt())
                        .sum())
                .isEqualTo(400);
        assertThat(listed(owner)).hasSize(400);
    }

    @Test
    void everyFormatReadsBackWhatItWrote() {
        define(TYPED, "");
        owner.post(path(owner, "/items"), """
                [{"ID1": "007", "NAME": "a \\"b\\", \\\\ {NULL}\\né", "PRICE": 12.5, "DAY": "2027-01-31", "SIZE": "l", "TAGS": ["sale", "NEW"]},
                 {"ID1": "8", "NAME": "NULL", "TAGS": "sale"}]""").ok();
        assertThat(items(owner))
                .containsExactly(
                        "007 - a \"b\", \\ {NULL}\né 12.5 2027-01-31 L [\"new\",\"sale\"]",
                        "8 - NULL - - - [\"sale\"]");

        for (String format : List.of(
                "text/csv",
                "text/tab-separated-values",
                "application/json",
                "application/x-ndjson",
                "application/xml",
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")) {
            byte[] file = owner.request("GET", path(owner, "/records"))
                    .header("Accept", format)
                    .send()
                    .bytes();
            supplier.post(path(supplier, "/delete"), json("{'partition': '*'}")).ok();
            supplier.request("POST", path(supplier, "/items"))
                    .body(format, file)
                    .send()
                    .ok();

            assertThat(items(supplier)).as(format).isEqualTo(items(owner));
        }
    }

    @Test
    void aSavedRecordSetReadsAndWritesAnAccountsOwnColumns() {
        define(FIELDS, "");
        String set = "itemRecordSets: {mine: {table: '" + table(supplier)
                + "', filter: \"Code != 'test'\", map: {%s: Code, NAME: \"record['Long name']\"}}}";
        assertThat(supplier.tryApply(set.formatted("ID9")).expect(422).toString())
                .contains("itemRecordSets.mine", "ID9");
        supplier.apply(set.formatted("ID1"));

        supplier.request("POST", path(supplier, "/items?recordSet=mine"))
                .body("text/csv", "Code;Long name\nA;Mug\ntest;x\n")
                .send()
                .ok();

        assertThat(items(supplier)).containsExactly("A - Mug -");
        assertThat(supplier.request("GET", path(supplier, "/records?recordSet=mine"))
                        .header("Accept", "text/csv")
                        .send()
                        .text()
                        .lines())
                .containsExactly("Code,ID2,Long name,PRICE", "A,,Mug,");
    }

    @Test
    void criteriaFindItemsByTheTypesOfTheirFields() {
        define(TYPED, "");
        load(
                owner,
                "ID1,NAME,PRICE,DAY,TAGS\nA,Crème pot,9,2027-01-02,new|sale\nB,CRÈME jug,10.0,2027-02-01,sale\nC,50% 'off',100,,\nD,,,,\n");

        Map<String, String> expected = Map.ofEntries(
                Map.entry("'type': 'eq', 'field': {'target': 'item.fields', 'key': 'ID1'}, 'value': ' a'", "A"),
                Map.entry("'type': 'in', 'field': 'ID1', 'value': ['a', 'B'], 'caseSensitive': true", "B"),
                Map.entry("'type': 'in', 'field': 'ID1', 'value': []", ""),
                Map.entry("'type': 'notIn', 'field': 'NAME', 'value': ['crème jug']", "ACD"),
                Map.entry("'type': 'eq', 'field': 'PRICE', 'value': 10", "B"),
                Map.entry("'type': 'eq', 'field': 'TAGS', 'value': 'SALE'", "AB"),
                Map.entry("'type': 'search', 'field': 'NAME', 'value': 'crème'", "AB"),
                Map.entry("'type': 'search', 'field': 'NAME', 'value': 'Crème', 'caseSensitive': true", "A"),
                Map.entry("'type': 'search', 'value': '%'", "C"),
                Map.entry("'type': 'greater', 'field': 'PRICE', 'value': 10", "C"),
                Map.entry("'type': 'greaterOrEqual', 'field': 'PRICE', 'value': 10", "BC"),
                Map.entry("'type': 'lower', 'field': 'DAY', 'value': '2027-02-01'", "A"),
                Map.entry("'type': 'lowerOrEqual', 'field': 'ID1', 'value': 'b'", "AB"),
                Map.entry(
                        "'type': 'greater', 'field': {'target': 'item.metadata', 'key': 'updatedAt'}, 'value': '2001-01-01T00:00:00Z'",
                        "ABCD"),
                Map.entry(
                        "'type': 'or', 'criteria': [{'type': 'eq', 'field': 'ID1', 'value': 'D'}, {'type': 'and', 'criteria': [{'type': 'gt', 'field': 'PRICE', 'value': 9}, {'type': 'lt', 'field': 'PRICE', 'value': 11}]}]",
                        "BD"));
        expected.forEach((criteria, found) -> assertThat(
                        String.join("", lines(find(criteria).ok().path("items"))))
                .as(criteria)
                .isEqualTo(found));
        find("'type': 'greater', 'field': 'PRICE', 'value': 'much'").expect(422);
        find("'type': 'eq', 'field': 'COLOUR', 'value': 'x'").expect(422);
        find("'type': 'and'").expect(422);
    }

    @Test
    void aListIsPagedAndKeepsToItsPartition() {
        define("ID1: identifier", "partitions: [ACTIVE, OLD]");
        load(owner, "ID1\nA\nB\nC\nD\n");
        owner.request("POST", path(owner, "/items?partition=OLD"))
                .body("text/csv", "ID1\nB\n")
                .send()
                .ok();
        load(owner, "ID1\nB\n");

        JsonNode first = owner.get(path(owner, "/items?limit=2")).ok();

        assertThat(lines(first.path("items"))).containsExactly("A", "C");
        assertThat(lines(owner.get(path(
                                owner,
                                "/items?limit=2&cursor=" + first.path("next").asText()))
                        .ok()
                        .path("items")))
                .containsExactly("D");
        assertThat(tryDefine("ID1: identifier", "", "partitions: [ACTIVE]")
                        .expect(422)
                        .toString())
                .contains("'OLD' still holds items");
    }

    @Test
    void theHistoryTellsEachChangeOfAnItem() {
        define(FIELDS, "");
        load(owner, "ID1,NAME\nA,Mug\nB,Cup\n");
        load(owner, "ID1,NAME,PRICE\nA,,3\n");
        edit(owner, 0, "'ID1': 'b'").expect(409);
        String id = edit(owner, 0, "'ID1': 'Z'").ok().path("id").asText();

        JsonNode history =
                owner.get(path(owner, "/items/" + id + "/history")).ok().path("items");

        assertThat(history.valueStream()
                        .map(entry -> entry.path("action").asText() + " by "
                                + entry.path("by").asText() + " " + entry.path("changes")))
                .containsExactly(
                        json("UPDATED by admin [{'field':'ID1','from':'A','to':'Z'}]"),
                        json(
                                "UPDATED by admin [{'field':'NAME','from':'Mug','to':null},{'field':'PRICE','from':null,'to':3}]"),
                        json(
                                "CREATED by admin [{'field':'ID1','from':null,'to':'A'},{'field':'NAME','from':null,'to':'Mug'}]"));
    }

    @Test
    void aSupplierReachesOnlyItsOwnItemsAndTheFieldsOfItsScreens() {
        Api rival = newAccount();
        define(FIELDS, supplier.account() + ": {basics: {see: [NAME]}}, " + rival.account() + ": {}", "");
        load(owner, "ID1,NAME,PRICE\nA,Owned,5\n");
        load(rival, "ID1,NAME\nA,Rivalled\n");

        assertThat(load(supplier, "ID1,NAME,PRICE\nA,Mine,7\n").path("ignoredColumns"))
                .hasToString(json("['PRICE']"));
        assertThat(items(supplier)).containsExactly("A Mine");
        assertThat(supplier.get("/item-tables").text()).doesNotContain("PRICE", rival.account());
        for (Api other : List.of(owner, rival)) {
            String item = path(supplier, "/items/" + listed(other).at("/0/id").asText());
            supplier.get(item).expect(404);
            supplier.get(item + "/history").expect(404);
            supplier.delete(item).expect(404);
        }
        supplier.get("/item-tables/P/items").expect(404);
        main.get(path(main, "/items")).expect(404);
        owner.newKey("viewer")
                .request("POST", path(owner, "/items"))
                .body("text/csv", "ID1\nX\n")
                .send()
                .expect(403);
        define(FIELDS, "", "");
        supplier.get(path(supplier, "/items")).expect(404);
    }

    @Test
    void aDefinitionThatItemsWouldNotSurviveIsRefused() {
        define(FIELDS, "");
        load(owner, "ID1,ID2,NAME,PRICE\nA,1,Mug,2\nB,1,Cup,3\n");

        for (String fields : List.of(
                "NAME: text",
                "ID2: identifier, ID1: identifier",
                "ID0: identifier, " + FIELDS,
                "ID1: identifier, NAME: text",
                FIELDS.replace("NAME: text", "NAME: number"),
                FIELDS.replace("ID2: identifier", "ID2: {type: identifier, unique: true}"),
                FIELDS + ", C: identifier, D: identifier, E: identifier, F: identifier")) {
            tryDefine(fields, "", "").expect(422);
        }
        define("ID1: identifier, ID3: identifier, ID2: {type: identifier, archived: true}, PRICE: text", "");
        assertThat(items(owner)).startsWith("A - 1 2");
        assertThat(edit(owner, 0, "'ID2': '9'").expect(422).path("code").asText())
                .isEqualTo("IDENTIFIER_IS_ARCHIVED");
        define(FIELDS.replace("number", "text"), "");
        assertThat(items(owner)).startsWith("A 1 Mug 2");

        load(supplier, "ID1\nS\n");
        owner.delete("/definitions/itemTables/P").expect(409);
        assertThat(counts(owner.post(path(owner, "/delete"), json("{'partition': '*'}"))
                        .ok()))
                .isEqualTo("deleted=2");
        define(FIELDS.replace("number", "text"), "", "");
        assertThat(owner.delete("/definitions/itemTables/P").status()).isEqualTo(204);
    }

    @Test
    void aFieldWithoutValuesTakesAnyTypeWhateverItOnceHeld() {
        define("ID1: identifier, SIZE: text", "");
        load(owner, "ID1,SIZE\nA,large\nA,\n");
        define("ID1: identifier, SIZE: number", "");

        String id = edit(owner, 0, "'SIZE': 3").ok().path("id").asText();

        assertThat(owner.get(path(owner, "/items/" + id + "/history")).ok().at("/items/0/changes"))
                .hasToString(json("[{'field':'SIZE','from':null,'to':3}]"));
    }

    private Answer find(String criteria) {
        return owner.post(path(owner, "/find"), json("{'includedFieldKeys': ['ID1'], 'criteria': {" + criteria + "}}"));
    }
}
