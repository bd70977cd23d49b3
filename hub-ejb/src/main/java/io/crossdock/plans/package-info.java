/** What a plan makes of one record: whether it goes, and in what form. Nothing here touches the database. */
package io.crossdock.plans;
