package io.crossdock.jobs.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import com.google.common.collect.Iterables;
import io.crossdock.jobs.tasks.LogLine;
import io.crossdock.platform.Json;
import io.crossdock.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;

/** Stores the lines of reports, a compressed page at a time. */
@ApplicationScoped
public class ReportPages {
    /** Whether lines share a transaction with the work that they describe. */
    public enum Binding {
        COMMITTED,
        LOOSE
    }

    @Inject
    Sql sql;

    public void add(long executionId, int step, Binding binding, List<LogLine> lines) {
        sql.update(
                "insert into report_page (execution_id, step, loose, line_count, lines) values (?, ?, ?, ?, ?)",
                executionId,
                step,
                binding == Binding.LOOSE,
                lines.size(),
                Zstd.compress(Json.write(lines).getBytes(UTF_8), 1));
    }

    public void dropLoose(long executionId, int step) {
        sql.update("delete from report_page where execution_id = ? and step = ? and loose", executionId, step);
    }

    /** Fetches each page as it is reached. */
    public Iterable<LogLine> lines(long executionId, StepView step) {
        List<Long> pages = step.lines() == 0
                ? List.of()
                : sql.numbers(
                        "select id from report_page where execution_id = ? and step = ? order by id",
                        executionId,
                        step.number());
        return Iterables.concat(Iterables.transform(pages, id -> page(executionId, step.number(), id)));
    }

    private List<LogLine> page(long executionId, int step, long id) {
        return sql.first(
                        "select lines from report_page where execution_id = ? and step = ? and id = ?",
                        row -> row.getBytes(1),
                        executionId,
                        step,
                        id)
                .map(packed -> new String(Zstd.decompress(packed, (int) Zstd.getFrameContentSize(packed)), UTF_8))
                .map(json -> List.of(Json.read(json, LogLine[].class)))
                .orElse(List.of());
    }
}
