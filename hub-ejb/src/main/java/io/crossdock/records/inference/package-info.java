/** Proposes a topic from a sample file. */
package io.crossdock.records.inference;
