/** What is measured, one class each. */
@NullMarked
package io.crossdock.bench.workloads;

import org.jspecify.annotations.NullMarked;
