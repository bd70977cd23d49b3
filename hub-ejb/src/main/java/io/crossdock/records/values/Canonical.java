package io.crossdock.records.values;

import java.time.Month;
import java.time.Year;

/** Quick scans for values that are canonical already, as nearly all in a large file are. */
final class Canonical {
    private Canonical() {}

    /** The digits after the point of a canonical number, or -1. */
    static int scale(String text) {
        int length = text.length();
        int start = length > 0 && text.charAt(0) == '-' ? 1 : 0;
        int point = endOfDigits(text, start);
        if (point == start || length > Numbers.MOST_DIGITS) {
            return -1;
        }
        if (text.charAt(start) == '0' && (point > start + 1 || (start == 1 && isZero(text, point + 1, length)))) {
            return -1;
        }
        if (point == length) {
            return 0;
        }
        return text.charAt(point) == '.' && point + 1 < length && endOfDigits(text, point + 1) == length
                ? length - point - 1
                : -1;
    }

    static boolean isDate(String text) {
        return text.length() == 10 && startsWithDate(text);
    }

    static boolean isTimestamp(String text) {
        int end = text.length() - 1;
        return end >= 19
                && text.charAt(end) == 'Z'
                && startsWithDate(text)
                && text.charAt(10) == 'T'
                && text.charAt(13) == ':'
                && text.charAt(16) == ':'
                && pair(text, 11) < 24
                && pair(text, 14) < 60
                && pair(text, 17) < 60
                && (end == 19 || isFraction(text, end));
    }

    /** An instant prints its fraction in groups of three digits, the last of them not zero. */
    private static boolean isFraction(String text, int end) {
        return (end == 23 || end == 26 || end == 29)
                && text.charAt(19) == '.'
                && endOfDigits(text, 20) == end
                && !isZero(text, end - 3, end);
    }

    private static boolean startsWithDate(String text) {
        int year = pair(text, 0) * 100 + pair(text, 2);
        int month = pair(text, 5);
        int day = pair(text, 8);
        return text.charAt(4) == '-'
                && text.charAt(7) == '-'
                && year >= 1
                && year <= 9999
                && month >= 1
                && month <= 12
                && day >= 1
                && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)));
    }

    /** Two digits as a number; anything else is too large for any part of a date. */
    private static int pair(String text, int at) {
        char tens = text.charAt(at);
        char ones = text.charAt(at + 1);
        return isDigit(tens) && isDigit(ones) ? (tens - '0') * 10 + ones - '0' : 10_000;
    }

    private static int endOfDigits(String text, int from) {
        int at = from;
        while (at < text.length() && isDigit(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isZero(String text, int from, int to) {
        for (int at = from; at < to; at++) {
            if (text.charAt(at) != '0') {
                return false;
            }
        }
        return true;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
