/** From a publisher's data to a released publication: intake, the chunk store, completion, topic state and retention. */
package io.crossdock.publishing;
