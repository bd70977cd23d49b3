/**
 * Monitors, the alerts that they raise, and the actions that tell people. What happens leaves a signal in its own
 * transaction; what lasts is found by looking. Both become alerts later, so that monitoring never holds up the work.
 */
package io.crossdock.monitoring;
