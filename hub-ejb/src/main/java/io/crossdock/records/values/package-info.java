/** From the ways in which people and machines spell values to canonical text. */
package io.crossdock.records.values;
