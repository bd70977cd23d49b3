/** What one would build instead of the hub: tuned Apache Camel routes, in a JVM of their own. */
@NullMarked
package io.crossdock.bench.peer;

import org.jspecify.annotations.NullMarked;
