package io.crossdock.connectors.http.sending;

import io.crossdock.connectors.http.requests.Route;
import io.crossdock.connectors.http.sending.Step.Parcel;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.hc.core5.http.HttpStatus;

/** Gathers the evidence that an endpoint exists, so that its 404 can be believed of a record. */
final class Endpoints {
    private final Courier courier;
    private final Set<Route.Purpose> working = EnumSet.noneOf(Route.Purpose.class);
    private final Map<String, Boolean> collections = new HashMap<>();

    Endpoints(Courier courier) {
        this.courier = courier;
    }

    void answered(Route route) {
        working.add(route.purpose());
    }

    /** Whether the same request has worked for another record, or else the collection answers and a GET misses the record too. */
    boolean lacksOnly(Parcel parcel) {
        return working.contains(parcel.route().purpose())
                || (parcel.route()
                                .path()
                                .collection()
                                .filter(path -> collections.computeIfAbsent(path, this::exists))
                                .isPresent()
                        && isAsHoped(courier.probe(parcel.address().path()), HttpStatus.SC_NOT_FOUND));
    }

    private boolean exists(String path) {
        return isAsHoped(courier.probe(path), HttpStatus.SC_OK);
    }

    /** A service that does not take GET there has at least recognised the path. */
    private static boolean isAsHoped(int status, int hoped) {
        return status == hoped || status == HttpStatus.SC_METHOD_NOT_ALLOWED;
    }
}
