/** What a job's task is, and what it is given. */
package io.crossdock.jobs.tasks;
