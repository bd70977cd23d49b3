/** The stored form of records: immutable compressed chunks, in parts, under a manifest. */
package io.crossdock.publishing.store;
