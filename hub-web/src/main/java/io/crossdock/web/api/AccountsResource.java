package io.crossdock.web.api;

import io.crossdock.accounts.Accounts;
import io.crossdock.accounts.ApiKeys;
import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.accounts.Variables;
import io.crossdock.connectors.AllowedHost;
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
import java.util.List;

@Path("")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class AccountsResource {
    record NewAccount(String key) {}

    record Hosts(List<String> hosts) {}

    @Inject
    Call call;

    @Inject
    Accounts accounts;

    @Inject
    ApiKeys keys;

    @Inject
    Variables variables;

    @GET
    @Path("me")
    @Operation(summary = "Show who the key is", needs = Permission.READ)
    public Caller me() {
        return call.caller();
    }

    @POST
    @Path("accounts")
    @Operation(
            summary = "Create an account, with its first key",
            needs = Permission.ADMINISTER,
            takes = NewAccount.class,
            gives = Accounts.Created.class,
            status = 201,
            mainOnly = true)
    public Response create() {
        return Answers.created(
                accounts.create(call.caller(), call.body(NewAccount.class).key()));
    }

    @GET
    @Path("accounts")
    @Operation(summary = "List the accounts", needs = Permission.ADMINISTER, mainOnly = true)
    public Page<Accounts.Listed> accounts() {
        return call.paging().slice(accounts.list(call.caller()));
    }

    @PUT
    @Path("accounts/{key}/allowed-hosts")
    @Operation(
            summary = "Replace the hosts that an account may reach",
            needs = Permission.ADMINISTER,
            takes = Hosts.class,
            mainOnly = true)
    public Accounts.Listed allow(@PathParam("key") String key) {
        return accounts.allow(call.caller(), key, call.body(Hosts.class).hosts(), AllowedHost::parse);
    }

    @POST
    @Path("api-keys")
    @Operation(
            summary = "Issue an API key, which is shown only now",
            needs = Permission.ADMINISTER,
            takes = ApiKeys.Request.class,
            gives = ApiKeys.Key.class,
            status = 201)
    public Response issue() {
        return Answers.created(keys.issue(call.caller(), call.body(ApiKeys.Request.class)));
    }

    @GET
    @Path("api-keys")
    @Operation(summary = "List the API keys", needs = Permission.ADMINISTER)
    public Page<ApiKeys.Key> keys() {
        return call.paging().slice(keys.list(call.caller()));
    }

    @POST
    @Path("api-keys/{name}/rotate")
    @Operation(
            summary = "Give a key a new secret; the old one works during the overlap",
            needs = Permission.ADMINISTER,
            takes = ApiKeys.Rotation.class)
    public ApiKeys.Key rotate(@PathParam("name") String name) {
        return keys.rotate(call.caller(), name, call.body(ApiKeys.Rotation.class));
    }

    @DELETE
    @Path("api-keys/{name}")
    @Operation(summary = "Revoke an API key", needs = Permission.ADMINISTER)
    public void revoke(@PathParam("name") String name) {
        keys.revoke(call.caller(), name);
    }

    @PUT
    @Path("variables/{key}")
    @Operation(summary = "Set a variable or secret", needs = Permission.ADMINISTER, takes = Variables.Setting.class)
    public Variables.Shown set(@PathParam("key") String key) {
        return variables.set(call.caller(), key, call.body(Variables.Setting.class));
    }

    @GET
    @Path("variables")
    @Operation(summary = "List the variables", needs = Permission.INSPECT)
    public Page<Variables.Shown> variables() {
        return call.paging().slice(variables.list(call.caller()));
    }

    @DELETE
    @Path("variables/{key}")
    @Operation(summary = "Remove a variable", needs = Permission.ADMINISTER)
    public void remove(@PathParam("key") String key) {
        variables.remove(call.caller(), key);
    }
}
