/** Jobs, their pipelines, and the engine that runs their executions. */
package io.crossdock.jobs;
