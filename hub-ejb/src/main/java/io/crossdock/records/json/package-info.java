/** JSON and JSON Lines. */
package io.crossdock.records.json;
