/** What a job does: its {@code job.json} and assets, their checks, and the references between its tasks. */
package io.crossdock.jobs.program;
