create table console_user (
    id            bigint generated always as identity primary key,
    account_id    bigint      not null references account,
    name          text        not null,
    -- PBKDF2, with its rounds and salt.
    password_hash text        not null,
    role          text        not null,
    application   text,
    created_at    timestamptz not null,
    last_login_at timestamptz,
    unique (account_id, name)
);

create table console_session (
    hash       bytea primary key,
    user_id    bigint      not null references console_user on delete cascade,
    expires_at timestamptz not null
);

-- By a hash of what was typed, so that an unknown user is throttled like a known one, and a password typed into the
-- wrong field is not kept.
create table login_throttle (
    who        bytea primary key,
    attempts   integer     not null,
    wait_until timestamptz not null
);

-- No foreign key: an entry must not wait for the lock on its account.
create table audit_entry (
    id         bigint generated always as identity primary key,
    account_id bigint      not null,
    at         timestamptz not null,
    actor      text        not null,
    kind       text        not null,
    action     text        not null,
    subject    text        not null,
    detail     text
);
create index audit_of_account on audit_entry (account_id, id);
create index audit_of_actor on audit_entry (account_id, actor, id);
create index audit_of_kind on audit_entry (account_id, kind, id);
create index audit_of_subject on audit_entry (account_id, subject, id);
create index audit_age on audit_entry (at);

-- What each minute saw, summed up from the events after they have ended.
create table traffic (
    account_id        bigint      not null references account,
    minute            timestamptz not null,
    publications      bigint      not null default 0,
    records_published bigint      not null default 0,
    deliveries        bigint      not null default 0,
    failed_deliveries bigint      not null default 0,
    records_delivered bigint      not null default 0,
    records_failed    bigint      not null default 0,
    -- Over the deliveries that did not fail, in milliseconds.
    delay_sum         bigint      not null default 0,
    delay_max         bigint      not null default 0,
    primary key (account_id, minute)
);

-- How far traffic has got: a topic's position, or a subscription's event id.
create table traffic_mark (
    definition_id bigint primary key references definition,
    through       bigint   not null,
    -- Deliveries below the mark that were held, and have yet to end.
    passed        bigint[] not null default '{}'
);

-- For lists of what is rare among a definition's events. An ordinary publication or delivery enters neither.
create index event_named on event (definition_id, status_name, id) where status_name is not null;
create index event_rare on event (definition_id, type, status, id)
    where definition_id < 0 or type in ('POST_PROCESS', 'WAIT_TIMEOUT');
