/** The record model, and reading and writing it in each format. */
package io.crossdock.records;
