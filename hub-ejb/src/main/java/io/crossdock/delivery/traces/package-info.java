/** What became of each record in each delivery, and why. Traces are stored as chunks, like the records themselves. */
package io.crossdock.delivery.traces;
