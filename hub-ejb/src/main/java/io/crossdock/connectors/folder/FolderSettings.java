package io.crossdock.connectors.folder;

/**
 * A {@code folder} connection.
 *
 * @param path below the account's root
 */
public record FolderSettings(String path) {}
