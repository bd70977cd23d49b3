/** Suppliers send their items as suggestions; the table's owner collects and reviews them. */
package io.crossdock.exchange;
