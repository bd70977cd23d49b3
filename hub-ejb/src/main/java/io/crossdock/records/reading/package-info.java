/** From a file's lines or nested values to typed rows, by the publication's record sets. The same for every format. */
package io.crossdock.records.reading;
