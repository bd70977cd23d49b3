/** A plan's requests: where records go, and in what form. */
package io.crossdock.connectors.http.requests;
