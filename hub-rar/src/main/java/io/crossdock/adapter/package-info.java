/** The resource adapter that joins the application server to the broker. */
package io.crossdock.adapter;
