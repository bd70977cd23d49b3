/** The event tree, its statuses and their history, and the notifications that move events on. */
package io.crossdock.events;
