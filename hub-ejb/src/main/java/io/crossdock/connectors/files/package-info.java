/** What folders and SFTP servers share: paths that stay in their place, taking the files that arrive, and writing files. */
package io.crossdock.connectors.files;
