/** The tasks that find and start jobs, and those that publish, read and notify. */
package io.crossdock.jobs.builtin;
