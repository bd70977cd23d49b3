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
    unique (table_id, account_id)
);
create index item_side_account on item_side (account_id);

-- The bulk tables below have no foreign keys, for speed. Ids and identifier keys begin with their side, so that each
-- look-up has one index that can serve it, whatever the statistics say of a table that has just grown.
create table item (
    id           bigint primary key,
    partition_id bigint      not null,
    -- Its latest item_change.
    revision     bigint      not null,
    created_at   timestamptz not null,
    updated_at   timestamptz not null,
    -- The identifiers as they compare. Deferrable, so that one statement may hand an identifier on.
    id1          text collate "C" not null unique deferrable,
    id2          text collate "C",
    id3          text collate "C",
    id4          text collate "C",
    id5          text collate "C",
    -- Canonical text, by the fields' slots.
    vals         text[]      not null
) with (fillfactor = 85);
create index item_id2 on item (id2) where id2 is not null;
create index item_id3 on item (id3) where id3 is not null;
create index item_id4 on item (id4) where id4 is not null;
create index item_id5 on item (id5) where id5 is not null;

-- In commit order within a side. An item's history is the chain that leads back from its revision.
create table item_change (
    id                  bigint primary key,
    item_id             bigint      not null,
    previous            bigint,
    suggestion_id       bigint,
    former_partition_id bigint,
    at                  timestamptz not null,
    author              text        not null,
    -- What the changed fields held before; '' for nothing.
    former              text[],
    -- Set if the item was deleted, moved or renamed: the first identifier that it left, and its key.
    left_identifier     text,
    left_id1            text collate "C"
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
    state         text        not null
);
create index sending_side on sending (side_id, id);
create index sending_waiting on sending (table_id, id) where state = 'WAITING';

-- Ids begin with the sending's.
create table suggestion (
    id           bigint primary key,
    sending_id   bigint not null,
    side_id      bigint not null,
    source_item  bigint not null,
    partition_id bigint not null,
    -- The owner's item.
    item_id      bigint,
    status       text collate "C" not null,
    code         text,
    -- By slot: null for a field that was not sent, '' for a value that the supplier deleted.
    vals         text[] not null,
    -- For each field under review, what the owner had when it was collected, and what was decided.
    was          text[],
    decisions    text[]
);
create index suggestion_list on suggestion (side_id, status, id);
create index suggestion_source on suggestion (source_item, sending_id);
create index suggestion_open on suggestion (item_id) where status = 'RECEIVED';

create table suggestion_comment (
    id            bigint generated always as identity primary key,
    suggestion_id bigint      not null references suggestion on delete cascade,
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
