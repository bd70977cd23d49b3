/** Tests of monitors and alerts. */
package io.crossdock.monitoring;
