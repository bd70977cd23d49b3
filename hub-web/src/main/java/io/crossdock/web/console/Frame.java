package io.crossdock.web.console;

import gg.jte.Content;
import io.crossdock.accounts.Caller;
import org.jspecify.annotations.Nullable;

/** What the layout shows. */
public record Frame(
        String title,
        @Nullable Caller caller,
        @Nullable Section section,
        @Nullable String flash,
        Content content) {}
