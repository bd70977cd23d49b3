package io.crossdock.accounts;

import java.util.Set;

public enum Permission {
    /** Events and their data. */
    READ("read events", Role.ADMIN, Role.OPERATOR, Role.VIEWER, Role.APPLICATION),
    /** What concerns the whole account: definitions, topics' data, dead letters, alerts. */
    INSPECT("look at the whole account", Role.ADMIN, Role.OPERATOR, Role.VIEWER),
    EXCHANGE("publish, notify or pull", Role.ADMIN, Role.OPERATOR, Role.APPLICATION),
    OPERATE("act on events and subscriptions", Role.ADMIN, Role.OPERATOR),
    EDIT("change items or act on suggestions", Role.ADMIN, Role.OPERATOR),
    ADMINISTER("change definitions, variables, users or keys", Role.ADMIN);

    private final String activity;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Role> roles;

    Permission(String activity, Role... roles) {
        this.activity = activity;
        this.roles = Set.of(roles);
    }

    public String activity() {
        return activity;
    }

    public boolean isGrantedTo(Role role) {
        return roles.contains(role);
    }
}
