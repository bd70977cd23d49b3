package io.crossdock.web.console;

/** A link in a row of tabs, or in the trail above a heading. */
public record Tab(String label, Link link) {}
