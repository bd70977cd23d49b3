/** What each plan's target is known to hold, and which records it is still owed. */
package io.crossdock.delivery.ledger;
