/** Definitions: what an account has set up, and how a document changes it. */
package io.crossdock.catalog;
