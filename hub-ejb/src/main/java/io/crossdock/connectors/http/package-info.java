/** Web services as targets and sources. */
package io.crossdock.connectors.http;
