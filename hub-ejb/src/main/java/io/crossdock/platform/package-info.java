/** What every feature stands on: settings, time, transactions, SQL, JSON and errors. */
package io.crossdock.platform;
