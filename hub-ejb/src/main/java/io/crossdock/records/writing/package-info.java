/** What the writers of several formats share. */
package io.crossdock.records.writing;
