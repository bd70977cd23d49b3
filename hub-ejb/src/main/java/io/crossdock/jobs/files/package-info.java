/** The files that pass between tasks and accounts, behind links that nobody can guess. */
package io.crossdock.jobs.files;
