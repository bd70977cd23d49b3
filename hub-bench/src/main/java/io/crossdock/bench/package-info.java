/** The command that runs the benchmarks. */
@NullMarked
package io.crossdock.bench;

import org.jspecify.annotations.NullMarked;
