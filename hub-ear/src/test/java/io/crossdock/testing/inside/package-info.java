/** The classes that the tests add to the deployed WAR. */
package io.crossdock.testing.inside;
