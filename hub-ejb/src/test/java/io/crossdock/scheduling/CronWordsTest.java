package io.crossdock.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CronWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 2 * * *           | At 02:00, every day
            30 6,18 * * MON-FRI | At 06:30 and 18:30, on Monday to Friday
            * * * * *           | Every minute
            */5 * * * *         | Every 5 minutes
            */10 * * * * *      | Every 10 seconds
            15 * * * *          | At minute 15, every hour
            0 */2 * * *         | At minute 0, every 2 hours
            */15 8-17 * * 1-5   | Every 15 minutes, from 08:00 to 17:59, on Monday to Friday
            5/20 * * * *        | At minute 5 (then every 20 minutes), every hour
            0 0 1,15 * 0        | At 00:00, on day 1 and 15 of the month and also on Sunday
            0 0 L jan,7 ?       | At 00:00, on the last day of the month, in January and July
            0 9 15W * *         | At 09:00, on the weekday nearest to day 15 of the month
            0 9 * * 5#2         | At 09:00, on the second Friday of the month
            0 9 * * 7L          | At 09:00, on the last Sunday of the month
            """)
    void anExpressionIsPutIntoWords(String expression, String words) {
        assertThat(new Cron(expression, ZoneOffset.UTC).inWords()).isEqualTo(words);
    }
}
