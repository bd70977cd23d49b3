package io.crossdock.web.console;

import gg.jte.Content;
import io.crossdock.operations.Download;
import org.jspecify.annotations.Nullable;

/** What a handler gives back. */
public sealed interface Answer {
    /** Content in the console's layout. */
    record Whole(int status, String title, Content content) implements Answer {}

    /** Content alone, for htmx to put into a page. */
    record Part(int status, Content content) implements Answer {}

    record Redirect(String url, @Nullable String message) implements Answer {
        /** The next page shows the message once. */
        public Redirect saying(String flash) {
            return new Redirect(url, flash);
        }
    }

    record File(Download download) implements Answer {}

    /** @param model the one parameter of the template, which is named by its path without {@code .jte} */
    static Answer page(String title, String template, Object model) {
        return new Whole(200, title, new View(template, model));
    }

    static Answer part(String template, Object model) {
        return new Part(200, new View(template, model));
    }

    static Redirect redirect(Link link) {
        return new Redirect(link.url(), null);
    }

    static Answer file(Download download) {
        return new File(download);
    }

    default Answer withStatus(int status) {
        if (this instanceof Whole whole) {
            return new Whole(status, whole.title(), whole.content());
        }
        return this instanceof Part part ? new Part(status, part.content()) : this;
    }
}
