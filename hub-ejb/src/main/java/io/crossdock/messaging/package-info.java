/** The broker: receiving and answering messages, sending after a commit, and the sweeper that makes up for lost ones. */
package io.crossdock.messaging;
