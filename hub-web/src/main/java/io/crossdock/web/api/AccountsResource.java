package io.crossdock.web.api;

import io.crossdock.accounts.Accounts;
import io.crossdock.accounts.ApiKeys;
import io.crossdock.accounts.Caller;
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
    public Caller me() {
        return call.caller();
    }

    @POST
    @Path("accounts")
    public Response create() {
        return Answers.created(
                accounts.create(call.caller(), call.body(NewAccount.class).key()));
    }

    @GET
    @Path("accounts")
    public Page<Accounts.Listed> accounts() {
        return call.paging().slice(accounts.list(call.caller()));
    }

    @PUT
    @Path("accounts/{key}/allowed-hosts")
    public Accounts.Listed allow(@PathParam("key") String key) {
        return accounts.allow(call.caller(), key, call.body(Hosts.class).hosts(), AllowedHost::parse);
    }

    @POST
    @Path("api-keys")
    public Response issue() {
        return Answers.created(keys.issue(call.caller(), call.body(ApiKeys.Request.class)));
    }

    @GET
    @Path("api-keys")
    public Page<ApiKeys.Key> keys() {
        return call.paging().slice(keys.list(call.caller()));
    }

    @DELETE
    @Path("api-keys/{name}")
    public void revoke(@PathParam("name") String name) {
        keys.revoke(call.caller(), name);
    }

    @PUT
    @Path("variables/{key}")
    public Variables.Shown set(@PathParam("key") String key) {
        return variables.set(call.caller(), key, call.body(Variables.Setting.class));
    }

    @GET
    @Path("variables")
    public Page<Variables.Shown> variables() {
        return call.paging().slice(variables.list(call.caller()));
    }

    @DELETE
    @Path("variables/{key}")
    public void remove(@PathParam("key") String key) {
        variables.remove(call.caller(), key);
    }
}
