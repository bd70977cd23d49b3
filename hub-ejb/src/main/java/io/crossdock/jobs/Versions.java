package io.crossdock.jobs;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.jobs.program.Bundle;
import io.crossdock.jobs.program.Program;
import io.crossdock.platform.Json;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The imported versions of jobs, which never change. */
@ApplicationScoped
public class Versions {
    public record Version(
            @JsonIgnore long id, int version, @JsonIgnore String digest, Instant importedAt, String importedBy) {}

    private static final String SELECT =
            "select id, version, digest, imported_at, imported_by from job_version where job_id = ? order by version desc";

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Adds nothing if the latest version is the same. The account must be locked. */
    void add(long jobId, Bundle bundle, String by) {
        Optional<Version> latest = latest(jobId);
        if (latest.filter(version -> version.digest().equals(bundle.digest())).isPresent()) {
            return;
        }
        long id = sql.number(
                "insert into job_version (job_id, version, document, digest, imported_at, imported_by) values (?, ?, ?, ?, ?, ?) returning id",
                jobId,
                latest.map(Version::version).orElse(0) + 1,
                bundle.document().toString(),
                bundle.digest(),
                clock.instant(),
                by);
        bundle.assets()
                .forEach((path, content) -> sql.update("insert into job_asset values (?, ?, ?)", id, path, content));
    }

    Optional<Version> latest(long jobId) {
        return sql.first(SELECT + " limit 1", Versions::version, jobId);
    }

    List<Version> all(long jobId) {
        return sql.list(SELECT, Versions::version, jobId);
    }

    Program program(long versionId) {
        return Json.read(document(versionId), Program.class);
    }

    Bundle bundle(long versionId) {
        return new Bundle(
                Json.read(document(versionId), JsonNode.class),
                sql
                        .list(
                                "select path, content from job_asset where version_id = ?",
                                row -> Map.entry(row.getString(1), row.getBytes(2)),
                                versionId)
                        .stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    byte[] asset(@Nullable Long versionId, String path) {
        return sql.first(
                        "select content from job_asset where version_id = ? and path = ?",
                        row -> row.getBytes(1),
                        versionId,
                        Texts.storable(path))
                .orElseThrow(() -> Refusal.invalid("The job has no file '" + path + "'"));
    }

    private String document(long versionId) {
        return sql.first("select document from job_version where id = ?", row -> row.getString(1), versionId)
                .orElseThrow();
    }

    private static Version version(ResultSet row) throws SQLException {
        return new Version(
                row.getLong(1), row.getInt(2), row.getString(3), Sql.instant(row, "imported_at"), row.getString(5));
    }
}
