/** Tests of what the application runs on: the launcher, the broker and the application servers. */
package io.crossdock.running;
