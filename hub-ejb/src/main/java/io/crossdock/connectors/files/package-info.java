/** What folders and SFTP servers share: paths that stay in their place, and taking the files that arrive. */
package io.crossdock.connectors.files;
