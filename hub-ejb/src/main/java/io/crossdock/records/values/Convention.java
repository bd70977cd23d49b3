package io.crossdock.records.values;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which of two conventions a column follows, such as point or comma. Every value is read both ways: one that fits
 * only one way is evidence, and one that reads differently in each needs evidence.
 */
final class Convention {
    enum Side {
        FIRST,
        SECOND
    }

    private final String firstMeaning;
    private final String secondMeaning;
    private final String setting;
    private @Nullable Side side;
    private boolean mixed;
    private boolean reliedOn;

    Convention(String firstMeaning, String secondMeaning, String setting) {
        this.firstMeaning = firstMeaning;
        this.secondMeaning = secondMeaning;
        this.setting = setting;
    }

    boolean isDecided() {
        return side != null;
    }

    /** Whether values of the first convention have nothing more to tell. */
    boolean followsFirst() {
        return side == Side.FIRST && !mixed;
    }

    void assume(Side assumed) {
        side = assumed;
        reliedOn = true;
    }

    /** The right one of a text's two readings; null if it has none. */
    @Nullable
    String choose(String text, @Nullable String first, @Nullable String second) {
        if (Objects.equals(first, second)) {
            return first;
        }
        if (first == null || second == null) {
            learn(text, first == null ? Side.SECOND : Side.FIRST);
            return first == null ? second : first;
        }
        String ambiguity =
                "is ambiguous: it is " + first + " with " + firstMeaning + " and " + second + " with " + secondMeaning;
        if (side == null) {
            throw new Undecided(
                    text, ambiguity + ", and nothing else in the column decides. Set the record set's " + setting);
        }
        if (mixed) {
            throw new BadValue(text, ambiguity + ", and the column uses both");
        }
        reliedOn = true;
        return side == Side.FIRST ? first : second;
    }

    private void learn(String text, Side shown) {
        if (side == null) {
            side = shown;
        } else if (side != shown) {
            if (reliedOn) {
                throw new BadValue(
                        text,
                        "does not fit this column, which is read with "
                                + (side == Side.FIRST ? firstMeaning : secondMeaning));
            }
            mixed = true;
        }
    }
}
