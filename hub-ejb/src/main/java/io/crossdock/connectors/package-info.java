/** The seam to the outside world: connections, the targets that take deliveries and the sources that feed publications. */
package io.crossdock.connectors;
