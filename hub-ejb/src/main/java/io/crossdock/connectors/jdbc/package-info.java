/** PostgreSQL databases as targets and sources. */
package io.crossdock.connectors.jdbc;
