/** The task that runs JavaScript, and its sandbox. */
package io.crossdock.jobs.scripts;
