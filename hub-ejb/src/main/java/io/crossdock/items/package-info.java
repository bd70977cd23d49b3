/** Item tables: their fields, each account's side of them, history, criteria, import and export. */
package io.crossdock.items;
