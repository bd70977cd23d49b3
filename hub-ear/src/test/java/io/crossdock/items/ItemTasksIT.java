package io.crossdock.items;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.ItemsIT;
import io.crossdock.testing.Json;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ItemTasksIT extends ItemsIT {
    @BeforeEach
    void fillTheTable() {
        define(FIELDS, "partitions: [ACTIVES, OLD]");
        load(owner, "ID1,NAME,PRICE\nA,Mug,1.50\nB,Cup,2\nC,Jug,3\n");
    }

    @Test
    void tablesAndPartitionsAreFoundByTheirOwnerOnly() {
        String byKey = "'criteria': {'type': 'eq', 'field': 'key', 'value': '%s'}";
        String tableId = find(owner, "data-table-find", byKey.formatted("P"))
                .at("/result/json/0/id")
                .asText();
        String ofTable = "'context': {'tableId': '" + tableId + "'}";

        assertThat(Json.column(find(owner, "data-partition-find", ofTable).at("/result/json"), "key"))
                .containsExactly("ACTIVES", "OLD");
        assertThat(find(owner, "data-partition-find", ofTable + ", " + byKey.formatted("old"))
                        .path("totalElements")
                        .asInt())
                .isOne();
        assertThat(find(supplier, "data-table-find", byKey.formatted("P")).at("/result/json"))
                .isEmpty();
        assertThat(find(supplier, "data-partition-find", ofTable).at("/result/json"))
                .isEmpty();
        assertThat(task(supplier, "data-item-find", inline("'context': {'tableKey': 'P'}"))
                        .path("status")
                        .asText())
                .isEqualTo("FAILED");
    }

    @Test
    void foundItemsAreWrittenOnTheSuppliersSideByTheOwnersPartitionIdAndKeepTheirIds() {
        JsonNode found = find(
                owner,
                "data-item-find",
                "'context': {'tableKey': 'P', 'partitionKey': 'ACTIVES'}, 'options': {'includedFieldKeys': ['ID1', 'NAME']}, 'pagination': {'page': 1, 'size': 2}");
        JsonNode item = found.at("/result/json/0");
        assertThat(found.path("totalElements").asInt()).isEqualTo(3);
        assertThat(item.path("fields"))
                .hasToString(
                        json(
                                "[{'key':'ID1','type':'IDENTIFIER','value':{'data':'C'}},{'key':'NAME','type':'TEXT','value':{'data':'Jug'}}]"));
        String operations =
                "'operations': [{'key': 'a', 'type': 'item_create', 'element': {'partitionId': %1$s, 'fields': %2$s}}, {'element': {'partitionId': %1$s, 'fields': []}}]"
                        .formatted(item.path("partitionId"), item.path("fields"));

        JsonNode first = completed(supplier, "data-item-create-or-update", inline(operations))
                .path("output");
        JsonNode second = completed(
                        supplier, "data-item-create-or-update", inline(operations.replace("Jug", "Pitcher")))
                .path("output");

        assertThat(List.of(counts(first), counts(second)))
                .containsExactly("created=1 rejected=1", "updated=1 rejected=1");
        assertThat(second.at("/result/json/0/response/id").asText())
                .isEqualTo(first.at("/result/json/0/response/id").asText())
                .isNotEmpty();
        assertThat(items(supplier)).containsExactly("C - Pitcher -");
        assertThat(items(owner)).endsWith("C - Jug 3");
        assertThat(find(supplier, "data-item-find", "'context': {'partitionId': " + item.path("partitionId") + "}")
                        .path("totalElements")
                        .asInt())
                .isOne();
        assertThat(task(main, "data-item-create-or-update", inline(operations))
                        .path("error")
                        .asText())
                .contains("no partition");
    }

    @Test
    void anExportedFileIsImportedByAnotherAccount() {
        JsonNode file = completed(
                        owner,
                        "table-export-items",
                        "{'tableKey': 'P', 'fileName': 'p.xlsx', 'criteria': {'type': 'gte', 'field': 'PRICE', 'value': 2}}")
                .at("/output/file");

        JsonNode imported = completed(
                supplier, "table-import-items", "{'tableKey': '" + table(supplier) + "', 'file': " + file + "}");

        assertThat(counts(imported.path("output"))).isEqualTo("created=2");
        assertThat(items(supplier)).containsExactly("B - Cup 2", "C - Jug 3");
    }

    private static JsonNode find(Api api, String task, String request) {
        return completed(api, task, inline(request)).path("output");
    }

    private static String inline(String request) {
        return "{'request': {'method': 'INLINE', 'contentType': 'application/json', 'model': 'default', 'json': {"
                + request + "}}}";
    }
}
