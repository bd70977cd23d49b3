/** The steps of executions, what they logged, and the reports made of both. */
package io.crossdock.jobs.reports;
