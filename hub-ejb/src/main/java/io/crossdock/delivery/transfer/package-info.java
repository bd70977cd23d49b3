/** One delivery under its plans: what to send, whether that is alarming, and keeping the books on the results. */
package io.crossdock.delivery.transfer;
