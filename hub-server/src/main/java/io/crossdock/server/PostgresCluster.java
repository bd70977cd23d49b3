package io.crossdock.server;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** PostgreSQL's files and process. It runs in a session of its own, so Ctrl-C reaches only the launcher. */
final class PostgresCluster {
    static final String SUPERUSER = "postgres";

    /** Recovery after a crash, or the last checkpoint, may have gigabytes to write. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Path folder;
    private final Path cluster;
    private final Path log;
    private final Path programs;
    private final PostgresUser user;

    PostgresCluster(DataFolder data) throws IOException, InterruptedException {
        folder = data.postgres().toRealPath();
        cluster = folder.resolve("cluster");
        log = data.logs().resolve("postgres.log");
        user = PostgresUser.choose();
        programs = PostgresBinaries.installIn(folder);
    }

    /** Creates the cluster unless it exists. It asks for a password from the first moment. */
    void create(Path passwordFile) throws IOException, InterruptedException {
        if (Files.notExists(cluster)) {
            Path draft = folder.resolve("cluster.new");
            FileUtils.deleteDirectory(draft.toFile());
            user.own(Files.createDirectory(draft));
            run(
                    draft,
                    "initdb",
                    "--username=" + SUPERUSER,
                    "--pwfile=" + passwordFile,
                    "--auth=scram-sha-256",
                    "--encoding=UTF8",
                    "--locale=C",
                    "--no-instructions");
            Files.move(draft, cluster, ATOMIC_MOVE);
        }
    }

    void start(int port) throws IOException, InterruptedException {
        user.own(cluster);
        // After a crash its number may belong to another process, which PostgreSQL would take for itself.
        if (recordedProcess().isPresent() && process().isEmpty()) {
            Files.deleteIfExists(pidFile());
        }
        Files.writeString(cluster.resolve("postgresql.conf"), Config.text("postgresql.conf") + "port = " + port + "\n");
        run(cluster, "pg_ctl", "start", "--wait", "--timeout=" + PATIENCE.toSeconds());
    }

    /** SIGINT is PostgreSQL's fast shutdown. Unlike pg_ctl, it also reaches a server that ran as another user. */
    void stop() throws IOException, InterruptedException {
        Optional<ProcessHandle> server = process();
        if (server.isEmpty()) {
            return;
        }
        new ProcessBuilder("/bin/sh", "-c", "kill -INT " + server.get().pid())
                .start()
                .waitFor();
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (process().isPresent()) {
            if (System.nanoTime() > deadline) {
                throw new StartFailure("PostgreSQL (process " + server.get().pid() + ") does not stop.");
            }
            Thread.sleep(20);
        }
    }

    /** The running server, whoever started it. */
    Optional<ProcessHandle> process() throws IOException {
        return recordedProcess()
                .filter(process -> process.info().command().orElse("").startsWith(folder + "/"));
    }

    private Optional<ProcessHandle> recordedProcess() throws IOException {
        try {
            return Files.readAllLines(pidFile()).stream()
                    .limit(1)
                    .filter(line -> line.matches("\\d+"))
                    .findFirst()
                    .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)));
        } catch (NoSuchFileException stopped) {
            return Optional.empty();
        }
    }

    private Path pidFile() {
        return cluster.resolve("postmaster.pid");
    }

    private void run(Path data, String program, String... arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(programs.resolve(program).toString()));
        words.addAll(List.of(arguments));
        ProcessBuilder command = user.command(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(log.toFile()));
        // The operator's PG variables are meant for other servers, and the hub's secrets for none.
        command.environment().keySet().retainAll(List.of("PATH"));
        command.environment().put("PGDATA", data.toString());
        if (command.start().waitFor() != 0) {
            throw new StartFailure("PostgreSQL's " + program + " failed; " + log.getFileName() + " says why.");
        }
    }
}
