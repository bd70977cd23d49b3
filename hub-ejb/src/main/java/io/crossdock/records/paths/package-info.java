/** Paths into a whole document: JPath and JSONPath for JSON, XPath for XML. */
package io.crossdock.records.paths;
