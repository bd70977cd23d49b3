package io.crossdock.bench.chaos;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.crossdock.bench.chaos.Evidence.Call;
import io.crossdock.bench.chaos.Evidence.Child;
import io.crossdock.bench.chaos.Evidence.Entry;
import io.crossdock.bench.chaos.Evidence.Feed;
import io.crossdock.bench.chaos.Evidence.Release;
import io.crossdock.bench.chaos.Evidence.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Holds the evidence to each of the hub's promises. */
final class Checker {
    enum Promise {
        NOTHING_LOST,
        ONE_CHILD,
        WHOLE,
        IN_ORDER,
        ONCE,
        COUNTS_ADD_UP,
        NEVER_EMPTIED,
        ACCOUNTS_APART,
        NOTHING_STUCK
    }

    public record Violation(Promise promise, String where, String what) {}

    private final List<Violation> violations = new ArrayList<>();
    private String where = "hub";

    private Checker() {}

    static List<Violation> violations(Evidence evidence) {
        Checker checker = new Checker();
        evidence.stuck().forEach(what -> checker.require(false, Promise.NOTHING_STUCK, what));
        evidence.seenByStranger().forEach(what -> checker.require(false, Promise.ACCOUNTS_APART, what));
        evidence.feeds().forEach(checker::check);
        checker.check(evidence.snapshots());
        return checker.violations;
    }

    private void check(Feed feed) {
        where = feed.name();
        Map<Integer, Integer> places = checkReleases(feed);
        where = feed.name() + "-table";
        checkChildren(feed, feed.tableEvents());
        checkTable(feed, places);
        where = feed.name() + "-web";
        checkChildren(feed, feed.webEvents());
        checkService(feed, places);
    }

    /** Returns each serial's place in the order of release. */
    private Map<Integer, Integer> checkReleases(Feed feed) {
        Map<Integer, Integer> places = new HashMap<>();
        for (int place = 0; place < feed.releases().size(); place++) {
            int serial = feed.releases().get(place).serial();
            require(
                    places.putIfAbsent(serial, place) == null,
                    Promise.ONCE,
                    "publication %d was released twice",
                    serial);
            require(
                    !feed.inOrder()
                            || place == 0
                            || feed.releases().get(place - 1).serial() <= serial,
                    Promise.IN_ORDER,
                    "publication %d was overtaken",
                    serial);
        }
        for (Evidence.Told told : feed.told()) {
            Integer place = places.get(told.serial());
            require(
                    place != null
                            && (told.eventId() == null
                                    || told.eventId()
                                            .equals(feed.releases().get(place).eventId())),
                    Promise.NOTHING_LOST,
                    "publication %d was acknowledged, and not released as event %s",
                    told.serial(),
                    String.valueOf(told.eventId()));
        }
        return places;
    }

    private void checkChildren(Feed feed, List<Child> children) {
        Multiset<String> parents =
                HashMultiset.create(children.stream().map(Child::parentId).toList());
        for (Release release : feed.releases()) {
            int count = parents.setCount(release.eventId(), 0);
            require(count == 1, Promise.ONE_CHILD, "event %s has %d children", release.eventId(), count);
        }
        parents.forEach(
                parent -> require(false, Promise.ONE_CHILD, "event %s has a child, and was not released", parent));
        for (Child child : children) {
            require(
                    child.status().startsWith("COMPLETE"),
                    Promise.NOTHING_STUCK,
                    "the child of event %s is %s",
                    child.parentId(),
                    child.status());
            require(
                    !child.status().equals("COMPLETE") || child.failed() == 0,
                    Promise.COUNTS_ADD_UP,
                    "the child of event %s is complete, with failed records",
                    child.parentId());
        }
    }

    private void checkTable(Feed feed, Map<Integer, Integer> places) {
        Map<Integer, Long> transactions = new HashMap<>();
        Newest entries = new Newest(places);
        Newest hot = new Newest(places);
        for (Row row : feed.rows()) {
            if (row.entry().item() == Evidence.HOT) {
                hot.take(row.entry());
            } else {
                entries.take(row.entry());
                require(
                        transactions.putIfAbsent(row.entry().item(), row.transaction()) == null,
                        Promise.ONCE,
                        "item %d was written twice",
                        row.entry().item());
            }
        }
        checkAllArrived(feed, transactions.keySet(), hot);
        places.keySet()
                .forEach(serial -> require(
                        Objects.equals(transactions.get(2 * serial), transactions.get(2 * serial + 1)),
                        Promise.WHOLE,
                        "publication %d did not come in one transaction",
                        serial));
        long counted = feed.tableEvents().stream().mapToLong(Child::inserted).sum();
        require(
                counted == feed.rows().size(),
                Promise.COUNTS_ADD_UP,
                "the events count %d rows, and the table has %d",
                counted,
                feed.rows().size());
    }

    /** The service drops what has a lower position than it has seen, as a subscriber may. */
    private void checkService(Feed feed, Map<Integer, Integer> places) {
        // A refused batch is split, and a refused record goes with a later event, so those may come under other keys.
        Set<Entry> regrouped = feed.calls().stream()
                .filter(call -> call.status() == 422)
                .flatMap(call -> call.entries().stream())
                .collect(Collectors.toSet());
        Map<Integer, String> keys = new HashMap<>();
        Newest hot = new Newest(places);
        long position = 0;
        for (Call call : feed.calls()) {
            if (call.status() != 200 || call.position() < position) {
                continue;
            }
            position = call.position();
            for (Entry entry : call.entries()) {
                if (entry.item() == Evidence.HOT) {
                    hot.take(entry);
                    continue;
                }
                String earlier = keys.putIfAbsent(entry.item(), call.idempotencyKey());
                require(
                        earlier == null || earlier.equals(call.idempotencyKey()) || regrouped.contains(entry),
                        Promise.ONCE,
                        "item %d came again under another idempotency key, in event %s",
                        entry.item(),
                        call.eventId());
                require(
                        places.getOrDefault(entry.serial(), 0) < position,
                        Promise.IN_ORDER,
                        "item %d came ahead of its position",
                        entry.item());
            }
        }
        checkAllArrived(feed, keys.keySet(), hot);
    }

    private void checkAllArrived(Feed feed, Set<Integer> items, Newest hot) {
        for (Evidence.Told told : feed.told()) {
            require(
                    items.contains(2 * told.serial()) && items.contains(2 * told.serial() + 1),
                    Promise.NOTHING_LOST,
                    "publication %d did not arrive",
                    told.serial());
        }
        require(hot.place == feed.releases().size() - 1, Promise.NOTHING_LOST, "the hot item lacks its last change");
    }

    private void check(Evidence.Snapshots snapshots) {
        where = "snapshots";
        int serial = -1;
        for (List<Row> written : snapshots.rows().stream()
                .collect(Collectors.groupingBy(Row::transaction, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            int next = written.get(0).entry().serial();
            require(
                    written.stream().noneMatch(Row::deleted),
                    Promise.NEVER_EMPTIED,
                    "rows of snapshot %d were deleted",
                    next);
            require(
                    written.size() == snapshots.size()
                            && written.stream().allMatch(row -> row.entry().serial() == next),
                    Promise.WHOLE,
                    "snapshot %d came in part",
                    next);
            require(next >= serial, Promise.IN_ORDER, "snapshot %d came after %d", next, serial);
            serial = next;
        }
        require(
                serial == snapshots.lastSoundSerial(),
                Promise.NOTHING_LOST,
                "the table has snapshot %d, and not %d",
                serial,
                snapshots.lastSoundSerial());
    }

    @SuppressWarnings("AnnotateFormatMethod") // Evidence without arguments passes through it too.
    private void require(boolean holds, Promise promise, String what, Object... arguments) {
        if (!holds) {
            violations.add(new Violation(promise, where, arguments.length == 0 ? what : what.formatted(arguments)));
        }
    }

    /** Follows what must never go back to an earlier publication. */
    private final class Newest {
        private final Map<Integer, Integer> places;
        private int place = -1;

        Newest(Map<Integer, Integer> places) {
            this.places = places;
        }

        void take(Entry entry) {
            int next = places.getOrDefault(entry.serial(), -1);
            require(
                    next >= 0,
                    Promise.WHOLE,
                    "item %d is of publication %d, which was never released",
                    entry.item(),
                    entry.serial());
            require(
                    next < 0 || next >= place,
                    Promise.IN_ORDER,
                    "item %d of publication %d came after a later one",
                    entry.item(),
                    entry.serial());
            place = next;
        }
    }
}
