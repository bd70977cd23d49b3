/**
 * The hub's one expression language. CEL parses and type-checks it. Its numbers are exact and any value may be empty,
 * which CEL's own operators do not allow, so the checked tree is bound to the functions of this package.
 */
package io.crossdock.records.expressions;
