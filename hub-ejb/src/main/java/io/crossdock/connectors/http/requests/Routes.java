package io.crossdock.connectors.http.requests;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.Layout;
import io.crossdock.connectors.Plan;
import io.crossdock.connectors.RemovedItem;
import io.crossdock.connectors.Request;
import io.crossdock.connectors.Response;
import io.crossdock.connectors.http.requests.Route.Purpose;
import io.crossdock.platform.Problems;
import io.crossdock.records.Table;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All requests of a plan. One route may serve several purposes. */
public record Routes(
        Route create,
        Route update,
        Route disable,
        @Nullable Route delete,
        @Nullable Route lookup,
        int parallelism) {
    private static final int MOST_PARALLEL = 16;

    /** What it returns is of no use if it has added problems. */
    public static Routes of(Layout layout, Problems problems) {
        Plan plan = layout.plan();
        Request main = requireNonNullElse(plan.request(), Request.DEFAULT);
        Problems place = problems.at("request");
        int known = problems.all().size();
        Route create = new RouteCompiler(Purpose.CREATE, main, main, layout.shape(), place)
                .compile(plan.response(), problems.at("response"));
        int parallelism = requireNonNullElse(main.parallelism(), 1);
        if (parallelism < 1 || parallelism > MOST_PARALLEL) {
            place.at("parallelism").add("must be from 1 to " + MOST_PARALLEL);
        }
        if (main.response() != null) {
            place.at("response").add("belongs beside the request, in the plan");
        }
        if (problems.all().size() > known) {
            // The others would repeat what is wrong with the request that they take after.
            return new Routes(create, create, create, null, null, parallelism);
        }
        Others others = new Others(layout, main, place);
        Response updated = main.update() == null || main.update().response() == null
                ? plan.response()
                : main.update().response();
        Route update = requireNonNullElse(others.compile(Purpose.UPDATE, main.update(), plan.response()), create);
        Routes routes = new Routes(
                create,
                update,
                requireNonNullElse(others.compile(Purpose.DISABLE, main.disable(), updated), update),
                others.compile(Purpose.DELETE, main.delete(), null),
                others.compile(Purpose.LOOKUP, main.lookup(), null),
                parallelism);
        routes.checkRemovals(layout, place);
        if (main.lookup() != null) {
            routes.checkLookup(plan, main, main.lookup(), place.at("lookup"));
        }
        return routes;
    }

    private record Others(Layout layout, Request main, Problems problems) {
        @Nullable
        Route compile(Purpose purpose, @Nullable Request own, @Nullable Response inherited) {
            if (own == null) {
                return null;
            }
            Problems place = problems.at(purpose.name().toLowerCase(Locale.ROOT));
            if (Stream.of(own.update(), own.disable(), own.delete(), own.lookup(), own.parallelism())
                    .anyMatch(Objects::nonNull)) {
                place.add("update, disable, delete, lookup and parallelism belong to the plan's main request");
            }
            if (own.response() != null && own.response().publishTo() != null) {
                place.at("response").at("publishTo").add("belongs to the plan's own response");
            }
            return new RouteCompiler(purpose, own, main, layout.shape(), place)
                    .compile(own.response() == null ? inherited : own.response(), place.at("response"));
        }
    }

    private void checkRemovals(Layout layout, Problems problems) {
        RemovedItem removed = layout.plan().removedItem();
        if (removed.action() == RemovedItem.Action.KEEP) {
            return;
        }
        Route route = removed.action() == RemovedItem.Action.DELETE ? delete : disable;
        if (route == null) {
            problems.at("delete").add("is required by removedItem: delete, as in {path: '/items/{counterpart}'}");
            return;
        }
        Table table = layout.shape().table();
        route.placeholders().stream()
                .filter(name -> table.indexOf(name) >= 0
                        && !table.key().contains(table.indexOf(name))
                        && !removed.disable().containsKey(name))
                .forEach(name -> problems.add(
                        "{" + name + "} has no value in a removal, which has only the key and the counterpart"));
    }

    /** Each of these would let a record that the service has be created again. */
    private void checkLookup(Plan plan, Request main, Request request, Problems problems) {
        Route route = requireNonNull(lookup);
        Response.Level read = request.response() == null
                ? new Response.Level(null, null, null, null, null, null)
                : request.response().top();
        if (route.needsCounterpart() || read.key().containsKey(Response.COUNTERPART)) {
            problems.add("finds the counterpart, so it cannot use it");
        }
        if (read.key().isEmpty() && !route.path().namesResource()) {
            problems.at("response").at("key").add("is required for a search, which may also find other records");
        }
        if (read.failedWhen() != null || !read.children().isEmpty()) {
            problems.at("response").add("takes neither failedWhen nor children");
        }
        if ((update.needsCounterpart() || main.counterpartAs() != null)
                && !read.fields().containsKey(Response.COUNTERPART)) {
            problems.at("response").at("fields").add("must give the counterpart, which the update needs");
        }
        if (main.update() == null
                && main.counterpartAs() == null
                && create.placeholders().isEmpty()
                && plan.newItem() == Plan.NewItem.INSERT) {
            problems.add("needs an update request, or what it finds would be sent as if it were new");
        }
    }
}
