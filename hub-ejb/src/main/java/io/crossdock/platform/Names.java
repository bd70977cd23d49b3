package io.crossdock.platform;

import java.util.regex.Pattern;

/** Names of definitions, variables and keys. They appear in URLs, queue names and file names, so they are plain. */
public final class Names {
    public static final String RULE =
            "a name has up to 100 letters, digits, '.', '_' or '-', and starts with a letter or digit";
    private static final Pattern FORM = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,99}");

    private Names() {}

    public static boolean isValid(String name) {
        return FORM.matcher(name).matches();
    }

    public static String checked(String name) {
        if (!isValid(name)) {
            throw Refusal.invalid("'" + name + "' will not do: " + RULE);
        }
        return name;
    }
}
