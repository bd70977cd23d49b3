/** Runs two nodes under load and faults, and checks the hub's promises from outside. */
package io.crossdock.bench.chaos;
