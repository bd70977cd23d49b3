package io.crossdock.accounts;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.crossdock.platform.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * On whose behalf something is done.
 *
 * @param name the key's or the user's name, which histories show
 * @param application the only one that the key acts for, if its role says so
 */
public record Caller(
        @JsonIgnore long accountId,
        String account,
        String name,
        Role role,
        @Nullable String application) {
    /** The account of whoever runs the hub. */
    public static final String MAIN_ACCOUNT = "main";

    /** Who acts in a history when nobody asked. */
    public static final String HUB = "hub";

    static Caller hubIn(long accountId, String account) {
        return new Caller(accountId, account, HUB, Role.ADMIN, null);
    }

    @JsonIgnore
    public boolean isHubOperator() {
        return may(Permission.ADMINISTER) && account.equals(MAIN_ACCOUNT);
    }

    public boolean may(Permission permission) {
        return permission.isGrantedTo(role);
    }

    public void require(Permission permission) {
        if (!may(permission)) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "The role " + role + " may not " + permission.activity());
        }
    }

    public boolean actsFor(String applicationName) {
        return application == null || application.equals(applicationName);
    }

    void requireHubOperator() {
        require(Permission.ADMINISTER);
        if (!account.equals(MAIN_ACCOUNT)) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "Only the account '" + MAIN_ACCOUNT + "' manages accounts");
        }
    }
}
