-- An execution is leased under the negative of its id, which is no definition's.
alter table lease drop constraint lease_definition_id_fkey;

-- An event may start any number of executions, so these get a null, which never collides.
drop index event_child;
create unique index event_child on event (parent_id, definition_id, (case when type <> 'EXECUTION' then repeated end))
    where parent_id is not null;

create table job_version (
    id          bigint generated always as identity primary key,
    job_id      bigint      not null references definition,
    version     int         not null,
    document    text        not null,
    digest      text        not null,
    imported_at timestamptz not null,
    imported_by text        not null,
    unique (job_id, version)
);

create table job_asset (
    version_id bigint not null references job_version,
    path       text   not null,
    content    bytea  not null,
    primary key (version_id, path)
);

create table execution (
    id          bigint primary key references event on delete cascade,
    account_id  bigint      not null,
    -- The account of the job, which differs for a shared one.
    owner_id    bigint      not null,
    -- These three are null for a task that runs alone.
    job_id      bigint,
    version_id  bigint,
    pipeline_id bigint,
    -- The place in the pipeline's queue.
    turn        bigint      not null,
    -- How many executions led to this one.
    depth       int         not null,
    -- QUEUED, RUNNING or WAITING while it is open; then ANSWERING, if it has an event to notify, and ENDED.
    phase       text        not null,
    wake_at     timestamptz,
    ended_at    timestamptz,
    -- The event whose pre- or post-process this is.
    serves      bigint,
    name        text        not null,
    title       text,
    caller      text        not null,
    input       text        not null,
    -- Null if it was refused before its first task.
    progress    text,
    output      text,
    error       text
);
create index execution_queue on execution (pipeline_id, turn) where phase in ('QUEUED', 'RUNNING', 'WAITING');
create index execution_busy on execution (id) where phase <> 'ENDED';
create index execution_of_account on execution (account_id, id);
create index execution_of_job on execution (job_id, id);
create index execution_age on execution (job_id, ended_at);

create table execution_wait (
    execution_id bigint not null references execution on delete cascade,
    awaited_id   bigint not null,
    primary key (execution_id, awaited_id)
);
create index execution_awaited on execution_wait (awaited_id);

-- One row each time that an execution comes to a task.
create table execution_step (
    execution_id bigint      not null references execution on delete cascade,
    number       int         not null,
    reference    text        not null,
    task         text        not null,
    -- The account that it ran as.
    account_id   bigint      not null,
    status       text        not null,
    -- How often it was begun since it last waited.
    tries        int         not null,
    started_at   timestamptz not null,
    ended_at     timestamptz,
    input        text,
    memo         text,
    output       text,
    error        text,
    primary key (execution_id, number)
);
create index execution_step_reference on execution_step (execution_id, reference, number);

create table report_page (
    execution_id bigint  not null references execution on delete cascade,
    step         int     not null,
    id           bigint generated always as identity,
    -- Not written in one transaction with the work, so a step that runs again writes it again.
    loose        boolean not null,
    line_count   int     not null,
    -- A JSON array, compressed with Zstandard.
    lines        bytea   not null,
    primary key (execution_id, step, id)
);

create table job_file (
    id           bigint generated always as identity primary key,
    -- SHA-256 of the link's token.
    hash         bytea       not null unique,
    -- Null for an upload.
    execution_id bigint,
    name         text        not null,
    media_type   text        not null,
    -- Null until it is whole.
    size         bigint,
    expires_at   timestamptz not null
);
create index job_file_expiry on job_file (expires_at);

create table job_file_chunk (
    file_id bigint not null references job_file on delete cascade,
    number  int    not null,
    -- Compressed with Zstandard.
    content bytea  not null,
    primary key (file_id, number)
);
alter table job_file_chunk alter content set storage external;
