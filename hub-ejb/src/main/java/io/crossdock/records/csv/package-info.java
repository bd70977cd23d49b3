/** CSV and TSV. */
package io.crossdock.records.csv;
