package io.crossdock.jobs;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Accounts;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.catalog.Catalogs;
import io.crossdock.catalog.JobSpec;
import io.crossdock.jobs.program.Program;
import io.crossdock.operations.Download;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Sql;
import io.crossdock.platform.Texts;
import io.crossdock.scheduling.Schedules;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the jobs that a caller may run: its account's own, and those shared with it as {@code owner:key}. */
@ApplicationScoped
public class Jobs {
    @Inject
    Catalogs catalogs;

    @Inject
    Accounts accounts;

    @Inject
    Versions versions;

    @Inject
    Schedules schedules;

    @Inject
    Sql sql;

    public Job named(Caller caller, String name) {
        caller.require(Permission.INSPECT);
        int colon = name.indexOf(':');
        return (colon < 0 ? Optional.of(caller.accountId()) : accounts.idOf(name.substring(0, colon)))
                .map(catalogs::of)
                .flatMap(catalog -> catalog.find(JobSpec.class, name.substring(colon + 1))
                        .map(defined -> new Job(catalog, defined)))
                .filter(job -> job.isVisibleTo(caller))
                .orElseThrow(() -> Refusal.notFound("job", name));
    }

    public Job withId(Caller caller, String id) {
        caller.require(Permission.INSPECT);
        return Texts.asId(id)
                .flatMap(number -> sql.first(
                                "select account_id from definition where id = ?", row -> row.getLong(1), number)
                        .map(catalogs::of)
                        .flatMap(catalog ->
                                catalog.find(JobSpec.class, number).map(defined -> new Job(catalog, defined))))
                .filter(job -> job.isVisibleTo(caller))
                .orElseThrow(() -> Refusal.notFound("job", id));
    }

    public List<JobView> list(Caller caller) {
        caller.require(Permission.INSPECT);
        return sql
                .numbers(
                        "select distinct account_id from definition where section = 'jobs' and not removed and (account_id = ? or strpos(body, ?) > 0)",
                        caller.accountId(),
                        '"' + caller.account() + '"')
                .stream()
                .map(catalogs::of)
                .flatMap(catalog -> catalog.all(JobSpec.class).stream().map(defined -> new Job(catalog, defined)))
                .filter(job -> job.isVisibleTo(caller))
                .map(job -> view(caller, job))
                .sorted(Comparator.comparing(JobView::key))
                .toList();
    }

    public JobView get(Caller caller, String name) {
        return view(caller, named(caller, name));
    }

    /** Newest first. */
    public List<Versions.Version> versions(Caller caller, String name) {
        return versions.all(own(caller, name).id());
    }

    /** A ZIP that can be imported again, of the latest version unless one is given. */
    public Download export(Caller caller, String name, @Nullable Integer number) {
        Job job = own(caller, name);
        Versions.Version version = versions.all(job.id()).stream()
                .filter(each -> number == null || each.version() == number)
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("version", requireNonNullElse(number, 1)));
        return Download.of("application/zip", job.defined().name() + ".zip", versions.bundle(version.id())::writeZip);
    }

    private Job own(Caller caller, String name) {
        Job job = named(caller, name);
        if (!job.isOwnedBy(caller)) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "Only its owner sees inside the job '" + name + "'");
        }
        return job;
    }

    private JobView view(Caller caller, Job job) {
        Optional<Versions.Version> version = versions.latest(job.id());
        Optional<Program> program = version.map(latest -> versions.program(latest.id()));
        Optional<JobSpec> settings =
                job.isOwnedBy(caller) ? Optional.of(job.defined().spec()) : Optional.empty();
        return new JobView(
                Long.toString(job.id()),
                job.nameFor(caller),
                program.map(Program::title).orElse(null),
                program.map(Program::description).orElse(null),
                version.map(Versions.Version::version).orElse(null),
                program.map(Program::userInputs).orElse(List.of()),
                settings.map(JobSpec::pipeline).orElse(null),
                settings.map(JobSpec::sharedWith).orElse(null),
                settings.map(JobSpec::schedule)
                        .flatMap(any -> schedules.nextRun(job.id(), Triggers.SCHEDULE))
                        .orElse(null));
    }
}
