package io.crossdock.connectors;

import io.crossdock.records.Schema;

/** A plan as it applies to the current version of its topic. */
public record Layout(Plan plan, String topic, Schema.Type topicType, Handover handover, Shape shape) {}
