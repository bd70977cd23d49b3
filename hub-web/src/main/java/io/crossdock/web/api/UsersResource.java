package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import io.crossdock.accounts.Users;
import io.crossdock.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

@Path("users")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class UsersResource {
    public record NewPassword(String password) {}

    @Inject
    Call call;

    @Inject
    Users users;

    @GET
    @Operation(summary = "List the console's users", needs = Permission.ADMINISTER)
    public Page<Users.User> list() {
        return call.paging().slice(users.list(call.caller()));
    }

    @POST
    @Operation(
            summary = "Add a user",
            needs = Permission.ADMINISTER,
            takes = Users.Request.class,
            gives = Users.User.class,
            status = 201)
    public Response add() {
        return Answers.created(users.add(call.caller(), call.body(Users.Request.class)));
    }

    @PUT
    @Path("{name}/role")
    @Operation(summary = "Change a user's role", needs = Permission.ADMINISTER, takes = Users.Grant.class)
    public Users.User grant(@PathParam("name") String name) {
        return users.grant(call.caller(), name, call.body(Users.Grant.class));
    }

    @PUT
    @Path("{name}/password")
    @Operation(
            summary = "Set a user's password, and end their sessions",
            needs = Permission.ADMINISTER,
            takes = NewPassword.class)
    public Users.User setPassword(@PathParam("name") String name) {
        return users.setPassword(
                call.caller(), name, call.body(NewPassword.class).password());
    }

    @DELETE
    @Path("{name}")
    @Operation(summary = "Remove a user", needs = Permission.ADMINISTER)
    public void remove(@PathParam("name") String name) {
        users.remove(call.caller(), name);
    }
}
