/** Who is calling and what they may do: accounts, API keys, roles, console sessions and variables. */
package io.crossdock.accounts;
