/** Helps to write definitions: tries them before they are saved, compares them, and saves one without undoing another's work. */
package io.crossdock.drafting;
