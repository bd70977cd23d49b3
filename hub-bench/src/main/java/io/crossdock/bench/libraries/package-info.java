/** Each format as its library reads and writes it, with nothing around. */
@NullMarked
package io.crossdock.bench.libraries;

import org.jspecify.annotations.NullMarked;
