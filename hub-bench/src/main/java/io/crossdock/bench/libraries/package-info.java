/** Each format as its bare library reads and writes it, and as the hub does. */
@NullMarked
package io.crossdock.bench.libraries;

import org.jspecify.annotations.NullMarked;
