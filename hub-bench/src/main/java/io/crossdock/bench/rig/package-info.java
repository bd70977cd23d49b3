/** The processes that a workload runs on, and the clients that reach them. */
@NullMarked
package io.crossdock.bench.rig;

import org.jspecify.annotations.NullMarked;
