package io.crossdock.connectors.http.sending;

import com.google.common.collect.Sets;
import io.crossdock.connectors.http.sending.Step.Parcel;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The requests in flight. Their answers are handled on the delivering thread, in the order in which they were sent. */
final class Window {
    private record Flight(Set<List<?>> subjects, CompletableFuture<Answer> answer, Consumer<Answer> handler) {}

    private final Courier courier;
    private final int size;
    private final Deque<Flight> flights = new ArrayDeque<>();
    private final Set<List<?>> subjectsInFlight = new HashSet<>();

    Window(Courier courier, int size) {
        this.courier = courier;
        this.size = size;
    }

    /** Waits for room, and for the earlier requests about any of the same records. */
    void send(List<Parcel> batch, Consumer<Answer> handler) {
        Set<List<?>> subjects = size == 1 ? Set.of() : subjectsOf(batch);
        while (flights.size() >= size || !Collections.disjoint(subjectsInFlight, subjects)) {
            land();
        }
        subjectsInFlight.addAll(subjects);
        flights.add(new Flight(subjects, courier.start(batch), handler));
    }

    void drain() {
        while (!flights.isEmpty()) {
            land();
        }
    }

    /** For an attempt that is failing: what the service has accepted meanwhile must not be sent again. */
    void salvage(RuntimeException failure) {
        while (!flights.isEmpty()) {
            Flight flight = flights.remove();
            try {
                if (flight.answer().join() instanceof Answer.Accepted accepted) {
                    flight.handler().accept(accepted);
                }
            } catch (RuntimeException e) {
                failure.addSuppressed(e);
            }
        }
    }

    private void land() {
        Flight oldest = flights.remove();
        oldest.subjects().forEach(subjectsInFlight::remove);
        oldest.handler().accept(oldest.answer().join());
    }

    /** What the service knows the records by: their key, or else their URL. */
    private Set<List<?>> subjectsOf(List<Parcel> batch) {
        List<Integer> key = courier.layout().shape().table().key();
        Set<List<?>> subjects = Sets.newHashSetWithExpectedSize(batch.size());
        for (Parcel parcel : batch) {
            if (!key.isEmpty()) {
                @Nullable String[] values = new String[key.size()];
                for (int i = 0; i < values.length; i++) {
                    values[i] = parcel.item().row().value(key.get(i));
                }
                subjects.add(Arrays.asList(values));
                List<String> former = parcel.change().formerIdentity();
                if (former != null) {
                    subjects.add(former);
                }
            } else if (parcel.route().path().hasPlaceholders()) {
                subjects.add(List.of(parcel.address().path()));
            }
        }
        return subjects;
    }
}
