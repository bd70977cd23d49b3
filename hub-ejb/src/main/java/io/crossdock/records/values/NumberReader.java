package io.crossdock.records.values;

import io.crossdock.records.FieldType;
import io.crossdock.records.Kind;
import org.jspecify.annotations.Nullable;

/** Integers and decimals. */
final class NumberReader extends ColumnReader {
    private final Convention mark = new Convention("a decimal point", "a decimal comma", "decimalMark to '.' or ','");
    private final Fallback fallback;
    private boolean commaUndecided;

    NumberReader(FieldType type, Spelling spelling) {
        super(type);
        fallback = spelling.fallback();
        if (spelling.decimalMark() != null) {
            mark.assume(spelling.decimalMark().equals(".") ? Convention.Side.FIRST : Convention.Side.SECOND);
        }
    }

    @Override
    public @Nullable String read(String text, Kind kind) {
        boolean exact = kind == Kind.EXACT || kind == Kind.LITERAL;
        int scale = Canonical.scale(text);
        if (scale == 0) {
            return text;
        }
        if (scale > 0 && type == FieldType.DECIMAL) {
            if (exact) {
                return text;
            }
            if (mark.followsFirst()) {
                if (scale == 3) {
                    mark.assume(Convention.Side.FIRST);
                }
                return text;
            }
        }
        String meant = meant(text);
        if (meant == null) {
            return null;
        }
        String number = exact ? Numbers.exact(meant) : written(meant);
        if (number == null) {
            throw notOfType(text);
        }
        return type == FieldType.INTEGER ? Numbers.whole(number, text) : number;
    }

    private @Nullable String written(String text) {
        commaUndecided |= !mark.isDecided() && text.indexOf(',') >= 0;
        return mark.choose(text, Numbers.withPoint(text), Numbers.withComma(text));
    }

    @Override
    public boolean isDecided() {
        return mark.isDecided();
    }

    /** In an integer field, 1.000 is as likely a thousand as it is one, in any format. */
    @Override
    public void settle() {
        if (!mark.isDecided() && fallback == Fallback.DECIMAL_POINT && type == FieldType.DECIMAL && !commaUndecided) {
            mark.assume(Convention.Side.FIRST);
        }
    }
}
