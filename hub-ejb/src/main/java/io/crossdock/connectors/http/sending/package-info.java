/** One attempt at a delivery: batches, look-ups, and what each answer means for the records. */
package io.crossdock.connectors.http.sending;
