/** When things happen, and who does them: cron, schedules, leases and back-off. */
package io.crossdock.scheduling;
