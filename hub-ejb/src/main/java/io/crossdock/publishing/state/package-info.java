/** What a topic holds at a position: the slices of a full topic, and the merged records of a delta topic. */
package io.crossdock.publishing.state;
