/** The generated records, and how results are checked against them. */
@NullMarked
package io.crossdock.bench.data;

import org.jspecify.annotations.NullMarked;
