/** From a pending child event to a consumed one: claims, batches, attempts, pulls and post-processing. */
package io.crossdock.delivery;
