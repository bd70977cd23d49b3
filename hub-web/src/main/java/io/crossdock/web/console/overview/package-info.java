/** The first page: what needs attention, charts and the map; and the alerts and dead letters behind it. */
package io.crossdock.web.console.overview;
