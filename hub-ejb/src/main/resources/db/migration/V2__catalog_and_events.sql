create table definition (
    id         bigint generated always as identity primary key,
    account_id bigint  not null references account,
    section    text    not null,
    name       text    not null,
    body       text    not null,
    -- A topic's current schema, as in topic_version.
    schema     text,
    -- A removed definition still gives its name to old events.
    removed    boolean not null
);
create index definition_account on definition (account_id);
create unique index definition_name on definition (account_id, section, name) where not removed;

create table topic_version (
    topic_id   bigint not null references definition,
    version    int    not null,
    account_id bigint not null references account,
    schema     text   not null,
    primary key (topic_id, version)
);

-- One row for each subscription or source that somebody works on, or did.
create table lease (
    definition_id bigint primary key references definition,
    account_id    bigint not null references account,
    token         bigint not null,
    held_until    timestamptz
);

create table schedule (
    definition_id bigint      not null references definition,
    account_id    bigint      not null references account,
    job           text        not null,
    cron          text        not null,
    zone          text        not null,
    next_at       timestamptz not null,
    primary key (definition_id, job)
);
create index schedule_due on schedule (next_at);

-- Ids tell in which order publications were opened, so no session may cache them.
create sequence event_id cache 1;

-- Fan-out writes many rows here for each notification, so there are no foreign keys, and a new
-- delivery enters only the primary key and the first two indexes.
-- JSON is kept as text throughout, since jsonb cannot hold every character that users send.
create table event (
    id              bigint primary key default nextval('event_id'),
    account_id      bigint      not null,
    -- The publication or subscription.
    definition_id   bigint      not null,
    topic_id        bigint      not null,
    parent_id       bigint,
    -- The publication event whose data a delivery carries.
    source_id       bigint,
    -- The event that leads the deliveries that go together.
    batch_id        bigint,
    position        bigint,
    created_at      timestamptz not null,
    updated_at      timestamptz not null,
    deadline        timestamptz,
    attempt         int         not null default 0,
    repeated        boolean     not null default false,
    approved        boolean     not null default false,
    purged          boolean     not null default false,
    type            text        not null,
    status          text        not null,
    status_name     text,
    -- Null for the delivery of a publication.
    purpose         text,
    idempotency_key text,
    digest          text,
    manifest        text,
    counts          text,
    attributes      text,
    exchange        text,
    -- One JSON object a line, only ever appended to.
    history         text        not null
);
create unique index event_child on event (parent_id, definition_id, repeated) where parent_id is not null;
-- Serves each subscription's queue, and every list as a merge of its definitions and statuses.
create index event_queue on event (definition_id, status, id);
create unique index event_release on event (topic_id, position) where type = 'PUBLICATION' and position is not null;
create unique index event_idempotency on event (definition_id, idempotency_key) where idempotency_key is not null;
create index event_repeat on event (definition_id, position, id) where repeated and status = 'PENDING';
create index event_batch on event (batch_id) where batch_id is not null;
create index event_deadline on event (deadline) where deadline is not null;
create index event_age on event (topic_id, created_at) where parent_id is null;

-- Messages to workflows, kept until the broker has them.
create table outbox (
    id         bigint generated always as identity primary key,
    account_id bigint      not null references account,
    queue      text        not null,
    fields     text        not null,
    created_at timestamptz not null
);

create table dead_letter (
    id         bigint generated always as identity primary key,
    account_id bigint      not null references account,
    message_id text,
    at         timestamptz not null,
    queue      text        not null,
    sender     text        not null,
    code       int         not null,
    reason     text        not null,
    properties text        not null,
    body       bytea       not null,
    unique (account_id, message_id)
);
create index dead_letter_list on dead_letter (account_id, id);
