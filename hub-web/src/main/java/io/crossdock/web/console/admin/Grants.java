package io.crossdock.web.console.admin;

import io.crossdock.accounts.Role;
import io.crossdock.accounts.Users;
import io.crossdock.web.console.Form;

/** The role and application fields, which users and keys share. */
final class Grants {
    private Grants() {}

    static Users.Grant read(Form form) {
        Role role = form.as("role", Role.class).orElseThrow(() -> Form.refusal("role", "Choose a role"));
        return new Users.Grant(role, role == Role.APPLICATION ? form.required("application") : null);
    }
}
