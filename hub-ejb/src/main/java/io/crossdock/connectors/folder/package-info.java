/** Folders on the hub's own disk as targets and sources. Each account has a root that it cannot leave. */
package io.crossdock.connectors.folder;
