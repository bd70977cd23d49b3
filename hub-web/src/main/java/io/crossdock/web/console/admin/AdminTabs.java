package io.crossdock.web.console.admin;

import io.crossdock.accounts.Caller;
import io.crossdock.web.console.Link;
import io.crossdock.web.console.Tab;
import java.util.List;
import java.util.stream.Stream;

public final class AdminTabs {
    private AdminTabs() {}

    public static List<Tab> of(Caller caller) {
        return Stream.of(
                        tab("Users", "users"),
                        tab("Roles", "roles"),
                        tab("API keys", "keys"),
                        tab("Variables", "variables"),
                        tab("Monitoring rules", "monitors"),
                        tab("Accounts", "accounts"),
                        tab("Audit log", "audit"))
                .filter(tab -> caller.isHubOperator() || !tab.label().equals("Accounts"))
                .toList();
    }

    private static Tab tab(String label, String segment) {
        return new Tab(label, Link.to("admin", segment));
    }
}
