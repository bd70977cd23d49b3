/**
 * Forms over JSON documents. A control writes its part of a document into a form's fields and reads it back. Reading starts
 * from the original, so whatever a form does not show, and whatever nobody touched, stays exactly as it was.
 */
package io.crossdock.web.console.controls;
