/** The pages that define what the hub does: a first file, a form for each kind of definition, import and export. */
package io.crossdock.web.console.setup;
