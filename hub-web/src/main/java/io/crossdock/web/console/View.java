package io.crossdock.web.console;

import gg.jte.Content;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateOutput;

/** A template with what it shows. */
record View(String template, Object model) implements Content {
    private static final TemplateEngine TEMPLATES =
            TemplateEngine.createPrecompiled(null, ContentType.Html, View.class.getClassLoader());

    @Override
    public void writeTo(TemplateOutput output) {
        TEMPLATES.render(template + ".jte", model, output);
    }
}
