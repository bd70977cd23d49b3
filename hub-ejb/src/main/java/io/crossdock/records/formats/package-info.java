/** The one way into reading and writing: it picks the format, unpacks the file and hands it on. */
package io.crossdock.records.formats;
