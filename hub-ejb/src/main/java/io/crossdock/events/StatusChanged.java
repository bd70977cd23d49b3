package io.crossdock.events;

/** Fired in the transaction that creates an event or changes its status; not for the pending children of a fan-out. */
public record StatusChanged(Event event, Step step) {}
