/** The hub over HTTP. Nothing here holds a rule: it decodes, calls {@code hub-ejb} and encodes. */
package io.crossdock.web;
