package io.crossdock.records;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Answer;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

/** Suppliers' files, through the deployed hub and with the server's own parsers. */
class FilesIT extends HubIT {
    private static final String CSV = "text/csv";
    private static final String XML = "application/xml";
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    @Test
    void aBarcodeKeepsItsZeroInEveryFormatAndInADatabase() {
        define("full", "ean: text, name: text", "");
        var target = hub.targetDatabase();
        target.execute("create table " + name + " (ean text primary key, name text)");
        apply("""
                connections: {$name: {type: jdbc, url: "%s", user: "%s", password: "%s"}}
                subscriptions: {$name: {application: $name, topic: $name, connection: $name, plans: [{table: item, into: $name}]}}
                """.formatted(target.url(), target.user(), target.password()));
        String id = publish(name, "ean,name\n0200000000011,Mug");
        ended(main.child(id, name));
        assertThat(target.column("select ean from " + name)).containsExactly("0200000000011");

        for (String type : new String[] {CSV, "application/json", "application/x-ndjson", XML, XLSX}) {
            byte[] file = main.request("GET", "/events/" + id + "/records")
                    .header("Accept", type)
                    .send()
                    .bytes();
            assertThat(stored(send(type, file))).as(type).isEqualTo("[{'ean':'0200000000011','name':'Mug'}]");
        }
    }

    @Test
    void aWorkbooksNumberKeepsItsDigitsAndASkippedCellItsPlace() throws IOException {
        define("full", "ean: text, name: text, stock: integer", "");
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(file, "Test", "1.0")) {
            Worksheet sheet = workbook.newWorksheet("List");
            sheet.value(0, 0, "ean");
            sheet.value(0, 1, "name");
            sheet.value(0, 2, "stock");
            sheet.value(1, 0, 2000000000015.0);
            sheet.value(1, 2, 7);
        }
        assertThat(stored(send(XLSX, file.toByteArray()))).isEqualTo("[{'ean':'2000000000015','name':null,'stock':7}]");
    }

    @Test
    void aMarkSemicolonsAndADecimalCommaNeedNoSettingButAnAmbiguityDoes() {
        define("delta", "ean: text, kg: decimal", "");
        assertThat(stored(send(CSV, "\ufeff\"ean\";kg\n1;0,75"))).isEqualTo("[{'ean':'1','kg':0.75}]");
        assertThat(send(CSV, "ean,kg\n1,\"2,400\"").expect(422).toString()).contains("ambiguous", "decimalMark");

        define("delta", "ean: text, kg: decimal", "decimalMark: '.'");
        assertThat(stored(send(CSV, "ean,kg\n1,\"2,400\""))).isEqualTo("[{'ean':'1','kg':2400}]");
    }

    @Test
    void aRepeatedKeyRefusesASnapshotWithBothLines() {
        define("full", "ean: text, stock: integer", "");
        assertThat(send(CSV, "ean,stock\nK1,5\nK2,1\nK1,8")
                        .expect(422)
                        .path("detail")
                        .asText())
                .containsIgnoringCase("line 2")
                .containsIgnoringCase("line 4");
    }

    @Test
    void aRepeatedKeyInADeltaEndsAtItsLastValue() {
        define("delta", "ean: text, stock: integer", "");
        JsonNode records = main.records(publish(name, "ean,stock\nK1,5\nK2,1\nK1,8"));
        assertThat(records.valueStream()
                        .filter(record -> record.path("ean").asText().equals("K1"))
                        .toList())
                .last()
                .returns(8, record -> record.path("stock").asInt());
    }

    @Test
    void oneXmlItemOrTwoComeFromOnePathWhateverDtdIsNamed() {
        define("full", "ean: text", "path: feed/list/item, filter: \"ean != 'test'\"");
        String start = "<!DOCTYPE feed SYSTEM 'absent.dtd'><feed xmlns='urn:feed'><list><item><ean>1</ean></item>";
        assertThat(stored(send(XML, start + "</list></feed>"))).isEqualTo("[{'ean':'1'}]");
        assertThat(stored(send(XML, start + "<item ean='2'/><item ean='test'/></list></feed>")))
                .isEqualTo("[{'ean':'1'},{'ean':'2'}]");
    }

    @Test
    void whatIsInferredFromASampleReadsItAndNestsItAgain() {
        String sample =
                "{\"orders\":[{\"id\":1,\"zip\":\"01000\",\"lines\":[{\"id\":1,\"kg\":0.5},{\"id\":2,\"kg\":2}]}]}";
        JsonNode proposal = main.request("POST", "/infer").json(sample).send().ok();
        apply(
                "{applications: {$name: {}}, topics: {$name: %s}, publications: {$name: {application: $name, topic: $name, recordSets: %s}}}"
                        .formatted(proposal.path("topic"), proposal.path("recordSets")));

        String id = send("application/json", sample).expect(201).path("id").asText();
        assertThat(main.records(id)).isEqualTo(Json.parse(sample).path("orders"));
    }

    private void define(String type, String fields, String settings) {
        apply("""
                applications: {$name: {}}
                topics: {$name: {type: %s, tables: {item: {key: [ean], fields: {%s}}}}}
                publications: {$name: {application: $name, topic: $name, recordSets: [{table: item, %s}]}}
                """.formatted(type, fields, settings));
    }

    private Answer send(String type, String file) {
        return main.tryPublish(name, type, file);
    }

    private Answer send(String type, byte[] file) {
        return main.request("POST", "/publications/" + name + "/publish")
                .body(type, file)
                .send();
    }

    private String stored(Answer published) {
        return main.records(published.expect(201).path("id").asText())
                .toString()
                .replace('"', '\'');
    }
}
