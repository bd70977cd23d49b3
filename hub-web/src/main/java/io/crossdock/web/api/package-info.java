/** The REST API. */
package io.crossdock.web.api;
