/** What runs inside Artemis: log-in by API key, an account's permissions, and the stamp that names a sender. */
package io.crossdock.broker;
