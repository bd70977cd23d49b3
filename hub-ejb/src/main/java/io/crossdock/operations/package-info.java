/** What people see of events and do to them, across publishing and delivery. */
package io.crossdock.operations;
