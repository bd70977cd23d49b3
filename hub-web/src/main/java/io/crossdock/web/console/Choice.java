package io.crossdock.web.console;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** An option of a drop-down list. */
public record Choice(String value, String label) {
    public static List<Choice> of(Collection<String> names) {
        return names.stream().map(name -> new Choice(name, name)).toList();
    }

    public static List<Choice> of(Enum<?>... constants) {
        return Stream.of(constants)
                .map(constant -> new Choice(constant.toString(), Words.of(constant)))
                .toList();
    }
}
