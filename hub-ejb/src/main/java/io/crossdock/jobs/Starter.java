package io.crossdock.jobs;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Role;
import io.crossdock.platform.Json;
import org.jspecify.annotations.Nullable;

/** Who started an execution, as it is stored beside its account's id. */
record Starter(
        String account, String name, Role role, @Nullable String application) {
    static String stored(Caller caller) {
        return Json.write(new Starter(caller.account(), caller.name(), caller.role(), caller.application()));
    }

    static Caller read(long accountId, String stored) {
        Starter starter = Json.read(stored, Starter.class);
        return new Caller(accountId, starter.account, starter.name, starter.role, starter.application);
    }
}
