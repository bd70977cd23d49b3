/** Folders on SFTP servers as sources and targets. */
package io.crossdock.connectors.sftp;
