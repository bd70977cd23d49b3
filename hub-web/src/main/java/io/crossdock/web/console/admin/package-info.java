/** Accounts, users, keys, variables, monitoring rules and the audit log. */
package io.crossdock.web.console.admin;
