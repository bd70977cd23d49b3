package io.crossdock.records.inference;

import static io.crossdock.records.Samples.CSV;
import static io.crossdock.records.Samples.FORMATS;
import static io.crossdock.records.Samples.JSON;
import static io.crossdock.records.Samples.XML;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.platform.Json;
import io.crossdock.records.Input;
import io.crossdock.records.RecordSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class InferenceTest {
    private static Proposal infer(String type, String sample) throws IOException {
        return FORMATS.infer(new Input.Bytes(new ByteArrayInputStream(sample.getBytes(UTF_8)), type, null));
    }

    private static String written(Object value) {
        return Json.write(value).replace('"', '\'');
    }

    @Test
    void barcodesAndPostcodesAreTextAndTheRestIsTyped() throws IOException {
        Proposal proposal = infer(CSV, """
                Spring list

                Article no;barcode;Zip;shelf;price;stock;sold;since;seen
                A1;2000000000015;75001;01;2;5;yes;13/01/2027;2027-01-01
                A2;2000000000022;69001;12;0,75;NULL;no;01/02/2027;2027-01-01 10:00
                """);
        assertThat(written(proposal))
                .isEqualTo(
                        "{'topic':{'type':'full','tables':{'item':{'key':['Article no'],'fields':{'Article no':'text','barcode':'text','Zip':'text','shelf':'text',"
                                + "'price':'decimal','stock':'integer','sold':'boolean','since':'date','seen':'timestamp'}}}},'recordSets':[],'notes':[]}");
    }

    @Test
    void aFileWithoutAHeaderGetsColumnsAndADoubtGetsANote() throws IOException {
        Proposal proposal = infer(CSV, "1\t03/04/2027\n1\t05/04/2027\n");
        assertThat(written(proposal.recordSets())).isEqualTo("[{'table':'item','columns':['column1','column2']}]");
        assertThat(proposal.topic().type()).isEqualTo("delta");
        assertThat(proposal.notes()).singleElement().asString().contains("dateOrder");
    }

    @Test
    void whatRepeatsBecomesATableWithItsPath() throws IOException {
        Proposal proposal = infer(
                XML,
                "<feed><list><order id='1'><to><city>Lyon</city></to><tag>a</tag><tag>b</tag></order><order id='2'/></list></feed>");
        assertThat(written(proposal.topic().tables()))
                .isEqualTo(
                        "{'order':{'key':['id'],'fields':{'id':'integer','to/city':'text'}},'tag':{'parent':'order','fields':{'value':'text'}}}");
        assertThat(proposal.recordSets())
                .extracting(RecordSet::path)
                .containsExactly("feed/list/order", "feed/list/order/tag");
    }

    @Test
    void quotedDigitsStayText() throws IOException {
        assertThat(infer(JSON, "[{\"a\":\"1\",\"b\":1,\"c\":1.0}]")
                        .topic()
                        .tables()
                        .get("item")
                        .fields()
                        .values())
                .containsExactly("text", "integer", "decimal");
    }
}
