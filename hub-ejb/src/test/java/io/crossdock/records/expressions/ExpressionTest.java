package io.crossdock.records.expressions;

import static io.crossdock.records.Samples.delta;
import static io.crossdock.records.Samples.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.crossdock.platform.Refusal;
import io.crossdock.records.FieldType;
import io.crossdock.records.Row;
import io.crossdock.records.Schema;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
    private static final Schema SCHEMA = delta(
            "title, price:decimal, stock:integer, active:boolean, day:date, at:timestamp, more:json, Odd name, note, cost:decimal, sale:boolean, gone");
    private static final Scope SCOPE = Scope.of(SCHEMA.table(null));
    private static final Row ROW = json(SCHEMA, """
            [{'title':'Crème 🍮 pot','price':9.90,'stock':9007199254740993,'active':true,'day':'2027-01-31','at':'2027-06-30T23:30:00Z',
              'more':{'size':'M','dims':[1,2.5]},'Odd name':'x','note':null,'cost':null,'sale':null}]""").rows(SCHEMA.table(null)).get(0);

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            price * 1.2                                  § decimal   § 11.880
            0.1 + 0.20                                   § decimal   § 0.30
            1 - -0.12345678901234567890123               § decimal   § 1.12345678901234567890123
            stock + 1                                    § integer   § 9007199254740994
            7 / 2                                        § decimal   § 3.5
            round(price / 7, 2)                          § decimal   § 1.41
            int(-price) + ceil(price) + size('🍮') % 2   § integer   § 2
            active ? 0 : price                           § decimal   § 0
            active ? null : title                        § text      §
            cost * 2                                     § decimal   §
            coalesce(cost, null, price)                  § decimal   § 9.90
            note + record['Odd name'] + string(price)    § text      § x9.90
            title.upper().substring(4, 7)                § text      § E 🍮
            right(title, 3).padLeft(5, '0')              § text      § 00pot
            title.split(' ')[2]                          § text      § pot
            [note, 'a', 'b'].join('-')                   § text      § a-b
            'EU 42'.extract('([0-9]+)')                  § text      § 42
            'ab'.replaceAll('(a)(b)', '$2$1')            § text      § ba
            {'M': 'medium'}[string(more.size)]           § text      § medium
            more.dims[1] * 2                             § decimal   § 5.0
            {'p': price, 'd': day}                       § json      § {"p":9.90,"d":"2027-01-31"}
            addMonths(day, 1)                            § date      § 2027-02-28
            date(at, 'Europe/Paris')                     § date      § 2027-07-01
            at + duration('45m')                         § timestamp § 2027-07-01T00:15:00Z
            at.format('dd.MM.yyyy HH:mm')                § text      § 30.06.2027 23:30
            parseDate('31Jan27', 'ddMMMyy')              § date      § 2027-01-31
            parseTimestamp('1.1.2027 01:00', 'd.M.yyyy HH:mm', 'Europe/Paris') § timestamp § 2027-01-01T00:00:00Z
            daysBetween(day, date(at)) + year(day)       § integer   § 2177
            """)
    void formulasHaveExactResultsOfAKnownType(String expression, String type, String result) {
        Formula formula = SCOPE.formula(expression);
        assertThat(formula.type()).hasToString(type);
        assertThat(formula.evaluate(ROW)).isEqualTo(result);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "active && price > 0",
                "price == 9.9 && price in [1, 9.900]",
                "stock != 9007199254740992",
                "title.startsWith('Cr') && title.matches('p.t$')",
                "day < date('2027-02-01') && at > timestamp('2027-01-01T00:00:00Z')",
                "note == null && note == '' && note != 'test' && gone == null",
                "!(cost > 0) && !(cost <= 0) && cost != 0",
                "!sale && sale != false",
                "has(record.title) && !has(record.note) && isEmpty(more.colour)",
                "isAbsent(gone) && !isAbsent(note)",
                "more.size == 'M' && 'dims' in more",
                "1 / 0 > 1 || active"
            })
    void theseHold(String expression) {
        assertThat(SCOPE.condition(expression).test(ROW)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            prise > 0                       § there is no field 'prise'; item has title, price
            price > 'a'                     § '>' does not take (number, text)
            title == 1                      § '==' does not take (text, number)
            title in [1, 2]                 § 'in' does not take (text, list(number))
            price                           § must be true or false, but is decimal
            price = 1                       § is not an expression at character 7
            shout(title)                    § there is no function 'shout'
            record[title] == 'a'            § record['Unit price']
            title.matches('(')              § is not a regular expression
            title.matches('((a{999}){999}){999}') § repeats too much
            day > date('2027-02-30')        § is not a date
            at.format('yyyy', 'Mars') == '' § is not a time zone
            at > at - duration('soon')      § is not a duration
            [1].all(x, x > 0)               § there is no function 'all'
            """)
    void mistakesAreExplainedWhenCompiling(String expression, String message) {
        assertThatThrownBy(() -> SCOPE.condition(expression))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '`', textBlock = """
            price / (stock - stock)         § division by zero
            decimal(title)                  § is not a decimal number
            more.size * 2                   § 'M' is of the wrong type
            parseDate('30.02.2027', 'dd.MM.yyyy') § could not be parsed
            title.padLeft(999999, 'a').replace('a', 'aaa') § passes the limit
            addMonths(day, 999999)          § is not a date
            """)
    void aRecordWithoutAResultFailsWithTheReason(String expression, String reason) {
        Formula formula = SCOPE.formula(expression);
        assertThatThrownBy(() -> formula.evaluate(ROW))
                .isInstanceOf(ExpressionFailure.class)
                .hasMessageContaining(reason);
    }

    @Test
    void theCallerAddsVariablesAndFunctions() {
        Scope scope = SCOPE.withVariable("mappingExists", FieldType.BOOLEAN)
                .withFunction(
                        "twice",
                        List.of(FieldType.TEXT),
                        FieldType.TEXT,
                        texts -> texts.get(0).repeat(2));
        Condition condition = scope.condition("mappingExists && twice(record['Odd name']) == 'xx'");
        assertThat(condition.test(ROW, "true")).isTrue();
        assertThat(condition.test(ROW, "false")).isFalse();
        assertThat(condition.fields()).containsExactly(7);
    }

    @Test
    void aPlainFieldIsPassedOnAndOthersAreConverted() {
        assertThat(SCOPE.formula("record.price", FieldType.TEXT).plainField()).hasValue(1);
        assertThat(SCOPE.formula("more.size", FieldType.TEXT).evaluate(ROW)).isEqualTo("M");
        assertThat(SCOPE.formula("upper(gone)").isAbsent(ROW)).isTrue();
        assertThatThrownBy(() -> SCOPE.formula("price", FieldType.INTEGER).evaluate(ROW))
                .hasMessage("'9.90' is not an integer");
        assertThatThrownBy(() -> SCOPE.formula("day", FieldType.BOOLEAN))
                .hasMessageContaining("where boolean is needed");
    }

    @Test
    void aLongChainOfAlternativesWorksAndAnEndlessSumIsRefused() {
        assertThat(SCOPE.condition("price == 1 || ".repeat(500) + "active").test(ROW))
                .isTrue();
        assertThatThrownBy(() -> SCOPE.formula("1+".repeat(9_000) + "1")).isInstanceOf(Refusal.class);
    }
}
