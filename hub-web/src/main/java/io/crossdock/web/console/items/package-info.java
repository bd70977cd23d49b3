/** The pages of item tables, and of the suggestions that suppliers make to them. */
package io.crossdock.web.console.items;
