/** Excel workbooks. */
package io.crossdock.records.xlsx;
