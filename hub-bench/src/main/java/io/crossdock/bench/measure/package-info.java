/** Timing, warming up and comparing. */
@NullMarked
package io.crossdock.bench.measure;

import org.jspecify.annotations.NullMarked;
