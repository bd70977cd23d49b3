/** The command line. Each subject has a file of commands, which {@link io.crossdock.client.cli.Main} lists. */
package io.crossdock.client.cli;
