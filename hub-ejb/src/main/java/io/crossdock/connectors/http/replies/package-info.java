/** Matches a reply to the records that were sent, and reads what it says of each. */
package io.crossdock.connectors.http.replies;
