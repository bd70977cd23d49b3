-- Finds the chunks that may hold a key, among publications and traces alike.
create table key_index (
    topic_id    bigint not null,
    part_id     bigint not null references part on delete cascade,
    account_id  bigint not null,
    bucket      int    not null,
    first_chunk int    not null,
    table_name  text collate "C" not null,
    entries     bytea  not null,
    primary key (topic_id, table_name, bucket, part_id, first_chunk)
);
create index key_index_part on key_index (part_id);
alter table key_index alter entries set storage external;

-- What one plan's target is known to hold.
create table ledger (
    id            bigint generated always as identity primary key,
    account_id    bigint not null references account,
    subscriber_id bigint not null references subscriber on delete cascade,
    destination   text   not null,
    -- The records that are in the target and not disabled.
    size          bigint not null default 0,
    entries       bigint not null default 0,
    -- So many bits of a key's hash choose its page.
    bits          int    not null default 0,
    baselines     text   not null default '{}',
    unique (subscriber_id, destination)
);

create table ledger_page (
    ledger_id  bigint not null references ledger on delete cascade,
    account_id bigint not null,
    bucket     int    not null,
    entries    bytea  not null,
    primary key (ledger_id, bucket)
) with (fillfactor = 70, toast_tuple_target = 8160);
alter table ledger_page alter entries set storage external;

-- What an attempt has set out to write, until its results are in the pages.
create table ledger_note (
    ledger_id  bigint not null references ledger on delete cascade,
    account_id bigint not null,
    number     int    not null,
    changes    bytea  not null,
    primary key (ledger_id, number)
);
alter table ledger_note alter changes set storage external;

-- Records that failed or wait for a counterpart, with a copy that outlives their publication.
create table owed (
    ledger_id  bigint not null references ledger on delete cascade,
    account_id bigint not null,
    hash_high  bigint not null,
    sequence   bigint not null,
    awaits     bigint,
    hash_low   int    not null,
    slice      int    not null,
    kind       text   not null,
    key        text   not null,
    reason     text   not null,
    -- Null if it is a removal that is owed.
    record     bytea,
    primary key (ledger_id, hash_high, hash_low)
);
create index owed_kind on owed (ledger_id, kind, hash_high, hash_low);
create index owed_awaits on owed (ledger_id, awaits) where awaits is not null;

-- Which records of the delivery under way are settled, so that a retry resumes.
create table delivery_progress (
    subscriber_id bigint primary key references subscriber on delete cascade,
    account_id    bigint not null,
    sequence      bigint not null,
    settled       text   not null
);
