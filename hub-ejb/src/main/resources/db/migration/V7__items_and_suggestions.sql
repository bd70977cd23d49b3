create table item_table (
    id         bigint primary key references definition,
    account_id bigint not null references account,
    key        text   not null,
    -- Fields with their slots, partitions and quota, as JSON.
    layout     text   not null,
    unique (account_id, key)
);

create table item_partition (
    id       bigint generated always as identity primary key,
    table_id bigint not null references item_table on delete cascade,
    key      text   not null,
    unique (table_id, key)
);

-- One account's items of a table. Whoever writes them locks this row.
create table item_side (
    id         bigint generated always as identity primary key,
    table_id   bigint not null references item_table on delete cascade,
    account_id bigint not null references account,
    -- Null once the table is no longer shared with the account.
    screens    text,
    size       bigint not null default 0,
    last_item  int    not null default 0,
    revision   bigint not null default 0,
    -- The most characters that one of its items has ever had.
    longest    int    not null default 0,
    unique (table_id, account_id)
);
create index item_side_account on item_side (account_id);

-- The bulk tables below have no foreign keys, for speed. Ids and identifier keys begin with their side, so that each
-- look-up has one index that can serve it, whatever the statistics say of a table that has just grown.
create table item (
    id           bigint primary key,
    partition_id bigint      not null,
    -- Its latest change.
    revision     bigint      not null,
    created_at   timestamptz not null,
    updated_at   timestamptz not null,
    -- The identifiers as they compare. Deferrable, so that one statement may hand an identifier on.
    id1          text collate "C" not null unique deferrable,
    id2          text collate "C",
    id3          text collate "C",
    id4          text collate "C",
    id5          text collate "C",
    -- Canonical texts in the order of the fields' slots, as PackedValues joins them.
    vals         text collate "C" not null
) with (fillfactor = 85);
create index item_in_partition on item (partition_id, id);
create index item_id2 on item (id2) where id2 is not null;
create index item_id3 on item (id3) where id3 is not null;
create index item_id4 on item (id4) where id4 is not null;
create index item_id5 on item (id5) where id5 is not null;

-- Consecutive revisions of a side, in commit order. An item's history is the chain that leads back from its revision.
create table item_change_page (
    -- The last of them.
    id      bigint primary key,
    at      timestamptz not null,
    author  text        not null,
    -- The number of each one's item within the side.
    items   int[] storage external not null,
    changes bytea storage external not null
);

-- Each first identifier that an item has left, by being deleted, moved or renamed, and when that last happened. It
-- outlasts the history, so that a publication learns of it however late it asks.
create table item_departure (
    id1        text collate "C" not null,
    identifier text collate "C" not null,
    revision   bigint not null,
    primary key (id1, identifier)
);
create index item_departure_order on item_departure (revision);

-- The revision up to which a side's segments know its items.
create table search_index (
    side_id  bigint primary key references item_side on delete cascade,
    revision bigint not null
);
create table search_segment (
    side_id bigint not null references search_index on delete cascade,
    number  int    not null,
    buckets int    not null,
    -- Not compressed, so that one bucket can be read alone.
    bits    bytea storage external not null,
    primary key (side_id, number)
);

-- How far each subscription that writes items has got, and what did not go as the hub expected in its last delivery.
create table item_delivery (
    subscriber uuid primary key,
    sequence   bigint not null
);
create table item_receipt (
    subscriber uuid   not null,
    ordinal    bigint not null,
    result     text   not null,
    reason     text,
    primary key (subscriber, ordinal)
);

-- Its id is that of its publication event.
create table sending (
    id            bigint primary key,
    table_id      bigint      not null references item_table on delete cascade,
    side_id       bigint      not null references item_side on delete cascade,
    collection_id bigint      not null,
    size          bigint      not null,
    at            timestamptz not null,
    sender        text        not null,
    screen        text        not null,
    state         text        not null,
    -- When it was last collected, reviewed or commented on.
    touched_at    timestamptz not null
);
create index sending_side on sending (side_id, id);
create index sending_age on sending (table_id, touched_at);
create index sending_waiting on sending (table_id, id) where state = 'WAITING';

-- The suggestions whose ids follow the page's own. Ids begin with the sending's.
create table suggestion_page (
    id         bigint primary key,
    sending_id bigint not null references sending on delete cascade deferrable initially deferred,
    side_id    bigint not null,
    -- A bit for each status that one of them has.
    statuses   int    not null,
    -- What was sent never changes; what became of it does.
    sent       bytea storage external not null,
    fates      bytea storage external not null
);
create index suggestion_page_sending on suggestion_page (sending_id);
create index suggestion_list on suggestion_page (side_id, id) include (statuses);

-- Finds the suggestions that wait for review by the owner's item.
create table open_suggestion (
    item_id       bigint not null,
    suggestion_id bigint not null,
    side_id       bigint not null,
    primary key (item_id, suggestion_id)
);

-- The last published version of suppliers' items, for a block of their ids.
create table last_sent (
    block   bigint primary key,
    side_id bigint not null references item_side on delete cascade,
    items   bytea  not null
);
create index last_sent_side on last_sent (side_id);

create table suggestion_comment (
    id            bigint generated always as identity primary key,
    suggestion_id bigint      not null,
    reply_to      bigint,
    at            timestamptz not null,
    sender        text        not null,
    receiver      text        not null,
    assignee      text        not null,
    content       text        not null,
    resolved_by   text,
    resolved_at   timestamptz
);
create index suggestion_comments on suggestion_comment (suggestion_id);
