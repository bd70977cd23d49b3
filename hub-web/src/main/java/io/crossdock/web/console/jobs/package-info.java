/** The pages of jobs, their runs and their pipelines. */
package io.crossdock.web.console.jobs;
