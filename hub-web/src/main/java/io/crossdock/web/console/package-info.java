/** The admin console: pages rendered on the server from typed templates. */
package io.crossdock.web.console;
