package io.crossdock.records.values;

/** Finds half of a surrogate pair, which a JSON escape can spell and no encoding can store. */
public final class Unicode {
    public static final String BROKEN = "the text holds half of a surrogate pair, which is not valid Unicode";

    private Unicode() {}

    public static boolean isBroken(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE);
            }
        }
        return false;
    }
}
