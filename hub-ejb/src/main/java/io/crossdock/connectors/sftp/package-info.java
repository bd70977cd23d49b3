/** Folders on SFTP servers as sources. */
package io.crossdock.connectors.sftp;
