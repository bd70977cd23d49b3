package io.crossdock.records.reading;

import static io.crossdock.records.Samples.JSON;
import static io.crossdock.records.Samples.JSON_LINES;
import static io.crossdock.records.Samples.XML;
import static io.crossdock.records.Samples.json;
import static io.crossdock.records.Samples.read;
import static io.crossdock.records.Samples.table;
import static io.crossdock.records.Samples.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.records.Collected;
import io.crossdock.records.InvalidRow;
import io.crossdock.records.Schema;
import io.crossdock.records.xlsx.XlsxFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HierarchyTest {
    private static final Schema ORDERS = new Schema(
            1,
            Schema.Type.FULL,
            List.of(
                    table("order", "*id:integer, city", null),
                    table("line", "^*id:integer, *sku, kg:decimal", "order"),
                    table("tag", "^id:integer, ^sku, word", "line")));
    private static final String NESTED =
            "[{'id':1,'city':'Lyon','line':[{'sku':'A','kg':1.5,'tag':[{'word':'x'},{'word':'y'}]},{'sku':'B','kg':null,'tag':[]}]},{'id':2,'city':null,'line':[]}]";

    private static void assertIsTheSample(Collected found) {
        assertThat(found.all()).containsExactly("[1, Lyon]", "[2, null]");
        assertThat(found.of("line")).containsExactly("[1, A, 1.5]", "[1, B, null]");
        assertThat(found.of("tag")).containsExactly("[1, A, x]", "[1, A, y]");
    }

    @ParameterizedTest
    @ValueSource(strings = {JSON, JSON_LINES, XML, XlsxFormat.MEDIA_TYPE})
    void childrenComeBackUnderTheirParents(String type) {
        assertIsTheSample(read(ORDERS, type, write(json(ORDERS, NESTED), type)));
    }

    @Test
    void tablesSideBySideNestOnTheWayOutInAnyOrder() {
        Collected found = json(
                ORDERS,
                "{'tag':[{'id':1,'sku':'A','word':'x'},{'id':1,'sku':'A','word':'y'}],'line':[{'id':1,'sku':'A','kg':1.5},{'id':1,'sku':'B','kg':null}],'order':[{'id':1,'city':'Lyon'},{'id':2,'city':null}]}");
        assertThat(new String(write(found, JSON), UTF_8)).isEqualTo(NESTED.replace('\'', '"'));
    }

    @Test
    void xmlWrappersAttributesAndBareWordsAreUnderstood() {
        assertIsTheSample(read(ORDERS, XML, """
                <export><orders>
                  <order id="1"><city>Lyon</city><lines>
                    <line sku="A"><kg>1,5</kg><tags><tag>x</tag><tag>y</tag></tags></line>
                    <line sku="B" kg=""/>
                  </lines></order>
                  <order id="2"><city/><lines> </lines></order>
                </orders></export>"""));
    }

    @Test
    void pathsAndMapsFindChildrenUnderOtherNames() {
        assertIsTheSample(json(
                ORDERS,
                "{'data':[{'id':1,'to':{'city':'Lyon'},'cart':{'rows':[{'sku':'A','kg':1.5,'tags':['x','y']},{'sku':'B','kg':null}]}},{'id':2,'to':{'city':null}}]}",
                "table: order, path: data, map: {city: \"record['to/city']\"}",
                "table: line, path: data/cart/rows"));
    }

    @Test
    void aSingleObjectIsOneRecordWhereverItsChildrenStand() {
        Collected found = json(ORDERS, "{'line':[{'sku':'A'}],'id':1}");
        assertThat(found.all()).containsExactly("[1, <absent>]");
        assertThat(found.of("line")).containsExactly("[1, A, <absent>]");
    }

    @Test
    void childrenShareTheFateOfTheirParent() {
        Collected found = json(
                ORDERS,
                "[{'id':1,'city':{},'line':[{'sku':'A'}]},{'id':2,'line':[{'sku':'B'}]}]",
                "table: order, filter: id == 1");
        assertThat(found.of("line")).isEmpty();
        assertThat(found.invalid).extracting(InvalidRow::key).containsExactly(List.of("1"), List.of("1", "A"));
        assertThat(found.filtered).isOne();
    }

    @Test
    void aRecordThatWaitsForAChildsColumnArrivesOnce() {
        Collected found =
                json(ORDERS, "[{'id':1,'line':[{'sku':'A','kg':'2,400'}]},{'id':2,'line':[{'sku':'A','kg':'0,5'}]}]");
        assertThat(found.all()).hasSize(2);
        assertThat(found.of("line")).containsExactly("[1, A, 2.400]", "[2, A, 0.5]");
    }

    @Test
    void anEmptyListCoversEveryTableBelowIt() {
        assertThat(json(ORDERS, "[]").covered).containsExactly("order", "line", "tag");
    }

    @Test
    void xmlWithoutChildrenSaysThatThereAreNone() {
        assertThat(read(ORDERS, XML, "<orders><order id='1'/></orders>").covered)
                .containsExactly("order", "line", "tag");
    }
}
