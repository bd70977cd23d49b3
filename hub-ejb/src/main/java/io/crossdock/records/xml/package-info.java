/** XML. */
package io.crossdock.records.xml;
