/** PostgreSQL and MariaDB as targets, and PostgreSQL as a source. */
package io.crossdock.connectors.jdbc;
