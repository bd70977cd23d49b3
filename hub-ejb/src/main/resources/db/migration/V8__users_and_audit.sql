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
