/** Events, their records and traces, and the search for one record. */
package io.crossdock.web.console.events;
