/** The job tasks that find, write, import and export items. */
package io.crossdock.items.tasks;
