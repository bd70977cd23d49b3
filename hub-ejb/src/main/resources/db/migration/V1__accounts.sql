create table account (
    id               bigint generated always as identity primary key,
    key              text        not null unique,
    created_at       timestamptz not null,
    -- Counts changes to the account's definitions, so that every node can tell when its copy is old.
    catalog_revision bigint      not null default 0
);

-- The broker's security manager reads this table too.
create table api_key (
    id          bigint generated always as identity primary key,
    account_id  bigint      not null references account,
    name        text        not null,
    -- SHA-256 of the key's UTF-8 bytes. Keys are long and random, so a slow hash would add nothing.
    hash        bytea       not null unique,
    role        text        not null,
    application text,
    created_at  timestamptz not null,
    -- Set on a key that was rotated: when it is to be revoked.
    retires_at  timestamptz,
    revoked_at  timestamptz
);
create unique index api_key_name on api_key (account_id, name) where revoked_at is null;

create table variable (
    id         bigint generated always as identity primary key,
    account_id bigint  not null references account,
    key        text    not null,
    -- UTF-8, or for a protected one a version byte, a nonce and the AES-GCM cipher text.
    value      bytea   not null,
    protected  boolean not null,
    unique (account_id, key)
);

create table allowed_host (
    account_id bigint not null references account,
    host       text   not null,
    primary key (account_id, host)
);
