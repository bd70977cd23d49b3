package io.crossdock.bench.data;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Invented words, of which a few are common and most are rare, so that text compresses as real text does. */
final class Vocabulary {
    private static final String CONSONANTS = "bcdfghjklmnprstvwz";
    private static final String VOWELS = "aeiou".repeat(5) + "éü";

    private final List<String> words;

    Vocabulary(int size, int shortest, int longest) {
        SplittableRandom random = new SplittableRandom(size);
        words = Stream.generate(() -> word(random, random.nextInt(shortest, longest + 1)))
                .limit(size)
                .toList();
    }

    String pick(SplittableRandom random) {
        return words.get((int) Math.pow(words.size(), random.nextDouble()) - 1);
    }

    private static String word(SplittableRandom random, int length) {
        StringBuilder word = new StringBuilder();
        while (word.length() < length) {
            String letters = word.length() % 2 == 0 ? CONSONANTS : VOWELS;
            word.append(letters.charAt(random.nextInt(letters.length())));
        }
        return word.toString();
    }
}
