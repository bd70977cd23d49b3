-- Fan-out locks this row, so that positions commit in order.
create table topic (
    id         bigint primary key references definition,
    account_id bigint not null references account,
    position   bigint not null default 0
);

create table part (
    id         bigint generated always as identity primary key,
    account_id bigint      not null,
    topic_id   bigint      not null,
    -- Null while a one-call publication, which has no event yet, is read.
    event_id   bigint,
    number     int         not null,
    -- Null until the whole part is stored and attached.
    summary    text,
    touched_at timestamptz not null
);
create index part_event on part (event_id);
create index part_age on part (topic_id, touched_at);

create table chunk (
    part_id    bigint not null references part on delete cascade,
    account_id bigint not null,
    number     int    not null,
    table_name text   not null,
    -- Key columns stand apart, so that checking keys reads little.
    keys       bytea  not null,
    data       bytea  not null,
    primary key (part_id, table_name, number)
);
-- They are compressed already.
alter table chunk alter keys set storage external, alter data set storage external;

-- The retained snapshots of full topics. A publication's newest one is its slice of the state.
create table snapshot (
    publication_id bigint not null,
    position       bigint not null,
    account_id     bigint not null,
    event_id       bigint not null unique,
    primary key (publication_id, position)
);

-- The state of keyed delta topics: each record as merged at each position that changed it.
create table record_version (
    topic_id   bigint not null,
    position   bigint not null,
    account_id bigint not null,
    table_name text collate "C" not null,
    key        bytea  not null,
    record     bytea  not null,
    primary key (topic_id, table_name, key, position)
);
create index record_version_change on record_version (topic_id, position);

create table topic_merge (
    topic_id       bigint primary key references topic,
    account_id     bigint not null references account,
    merged_through bigint not null default 0,
    pruned_through bigint not null default 0
);

create table source_position (
    publication_id bigint primary key references definition,
    account_id     bigint not null references account,
    position       text,
    -- Set while a run is owed: who asked for it.
    requested_by   text,
    requests       bigint not null default 0
);

create table subscriber (
    id            bigint primary key references definition,
    account_id    bigint  not null references account,
    -- Names the subscription in targets, which other hubs may write to as well.
    uid           uuid    not null,
    state         text    not null,
    immediate     boolean not null,
    -- While a run is open: the last event id that belongs to it.
    run_through   bigint,
    forced        boolean not null,
    sequence      bigint  not null,
    failures      int     not null,
    failing_since timestamptz,
    retry_at      timestamptz,
    last_error    text,
    wait_reported boolean not null,
    -- Sums up the definitions under which the delivery under way was started.
    recipe        text,
    owed_at       timestamptz,
    owed_rounds   int     not null,
    history       text    not null
);
create index subscriber_retry on subscriber (retry_at) where retry_at is not null;

-- Fan-out creates a child for each row that is enabled.
create table subscriber_topic (
    topic_id        bigint  not null references topic,
    subscriber_id   bigint  not null references subscriber on delete cascade,
    account_id      bigint  not null references account,
    enabled         boolean not null,
    -- The highest position that the subscriber may have been given.
    started_through bigint  not null default 0,
    primary key (topic_id, subscriber_id)
);
create index subscriber_topic_subscriber on subscriber_topic (subscriber_id);
