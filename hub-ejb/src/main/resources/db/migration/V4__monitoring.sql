-- Things that happened and have yet to be folded into alerts. Transactions only append here, and there is no
-- foreign key, so they never wait for each other.
create table alert_signal (
    id            bigint generated always as identity primary key,
    account_id    bigint      not null,
    rule          text        not null,
    subject_kind  text        not null,
    -- The publication or subscription, or else the sender of a dead letter.
    definition_id bigint,
    sender        text,
    event_id      bigint,
    at            timestamptz not null,
    message       text        not null
);

-- A dead letter is kept by a single statement, so this is the way to commit its signal with it.
create function signal_dead_letter() returns trigger language plpgsql as $$
begin
    insert into alert_signal (account_id, rule, subject_kind, sender, at, message)
    values (new.account_id, 'hub:dead-letter', 'SENDER', new.sender, new.at,
            'Dead letter ' || new.id || ' from ' || new.queue || ': ' || new.reason);
    return null;
end $$;
create trigger signal_dead_letter after insert on dead_letter for each row execute function signal_dead_letter();

create table alert (
    id         bigint generated always as identity primary key,
    account_id bigint      not null references account,
    rule       text        not null,
    message    text        not null,
    event_id   bigint,
    count      bigint      not null default 0,
    opened_at  timestamptz not null,
    last_at    timestamptz not null,
    -- When it last gained a subject.
    grown_at   timestamptz not null,
    closed_at  timestamptz,
    closed_by  text
);
create index alert_list on alert (account_id, id);
create index alert_open on alert (account_id, rule, grown_at) where closed_at is null;
create index alert_closed on alert (closed_at) where closed_at is not null;

create table alert_subject (
    alert_id   bigint      not null references alert on delete cascade,
    subject    text        not null,
    account_id bigint      not null references account,
    last_at    timestamptz not null,
    -- Set while a condition lasts, acknowledged or not. It tells this time from the next.
    episode    text,
    primary key (alert_id, subject)
);
create index alert_subject_recent on alert_subject (account_id, subject, last_at);
create index alert_subject_lasting on alert_subject (account_id) where episode is not null;

create table alert_action (
    id         bigint generated always as identity primary key,
    alert_id   bigint not null references alert on delete cascade,
    account_id bigint not null references account,
    channel    text   not null,
    -- A mail address, or the name of a connection.
    recipient  text   not null,
    state      text   not null default 'PENDING',
    attempts   int    not null default 0,
    -- The next attempt or, during one, the end of its lease. Null once there is nothing left to do.
    due_at     timestamptz,
    sent_at    timestamptz,
    last_error text,
    unique (alert_id, channel, recipient)
);
create index alert_action_due on alert_action (due_at) where due_at is not null;

-- A publication that a monitor waits for.
create table expectation (
    monitor_id     bigint      not null references definition,
    publication_id bigint      not null references definition,
    account_id     bigint      not null references account,
    topic_id       bigint      not null references definition,
    since          timestamptz not null,
    -- The topic's releases have been looked at up to this position.
    seen_through   bigint      not null default 0,
    released_at    timestamptz,
    primary key (monitor_id, publication_id)
);
create index expectation_account on expectation (account_id);
