package io.crossdock.drafting;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.crossdock.accounts.Caller;
import io.crossdock.catalog.Definitions;
import io.crossdock.connectors.Item;
import io.crossdock.connectors.Receipt;
import io.crossdock.connectors.Shape;
import io.crossdock.connectors.http.client.Call;
import io.crossdock.connectors.http.client.Reply;
import io.crossdock.connectors.http.replies.Remarks;
import io.crossdock.connectors.http.replies.ReplyReader;
import io.crossdock.connectors.http.replies.Unsendable;
import io.crossdock.connectors.http.requests.Routes;
import io.crossdock.plans.RecordTree;
import io.crossdock.plans.Transfer;
import io.crossdock.plans.Verdict;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.platform.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.net.URI;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hc.core5.http.message.BasicHttpResponse;
import org.jspecify.annotations.Nullable;

/** Reads a pasted reply as a delivery would, as if it answered a request with the topic's first records. Nothing is sent. */
@ApplicationScoped
public class ReplyTrials {
    private static final int RECORDS_TRIED = 5_000;
    private static final int SHOWN = 50;

    public enum Reading {
        ACCEPTED,
        REFUSED,
        UNANSWERED
    }

    public record Read(
            String table,
            List<String> key,
            Reading reading,
            @Nullable String reason,
            @Nullable String counterpart,
            @Nullable ObjectNode written) {}

    /**
     * @param records the first of those that the reply speaks of, each followed by its children
     * @param unmentioned how many of the records that were tried it does not speak of
     */
    public record ReplyTrial(List<Read> records, int unmentioned, List<String> remarks) {}

    @Inject
    PlanTrials plans;

    @Inject
    Definitions definitions;

    /** @param plan by default the first that has a response */
    public ReplyTrial saved(Caller caller, String name, @Nullable String plan, String reply) {
        JsonNode subscription = definitions.export(caller).path("subscriptions").path(name);
        if (subscription.isMissingNode()) {
            throw Refusal.notFound("subscription", name);
        }
        return unsaved(caller, name, subscription, plan, reply);
    }

    public ReplyTrial unsaved(
            Caller caller, @Nullable String name, JsonNode subscription, @Nullable String plan, String reply) {
        PlanTrials.Compiled compiled = plans.compile(caller, name, subscription);
        Transfer transfer = compiled.books().transfers().stream()
                .filter(each -> plan == null
                        ? each.plan().response() != null
                        : each.name().equals(plan))
                .findFirst()
                .orElseThrow(() -> Refusal.invalid("There is no such plan with a response"));
        ReplyReader<?> reader =
                Routes.of(transfer.layout(), new Problems()).create().reader();
        if (reader == null) {
            throw Refusal.invalid("The plan reads nothing from a reply yet, so any success delivers all its records");
        }
        Shape shape = transfer.layout().shape();
        List<Item> items = plans.judge(compiled, transfer, RECORDS_TRIED).stream()
                .flatMap(judged -> judged.verdict() instanceof Verdict.Selected selected
                        ? Stream.of(item(shape, judged.source(), selected.mapped()))
                        : Stream.empty())
                .toList();
        if (items.isEmpty()) {
            throw Refusal.conflict(
                    "A reply is matched to real records, and the plan selects none yet. Publish some first");
        }
        try {
            items.forEach(reader::keyOf);
            List<Receipt> silence = read(reader, items, "", new Remarks(Texts::storable));
            Remarks remarks = new Remarks(Texts::storable);
            List<Receipt> receipts = read(reader, items, reply, remarks);
            int[] mentioned = IntStream.range(0, items.size())
                    .filter(i -> receipts.get(i).result() != silence.get(i).result()
                            || !kind(receipts.get(i)).equals(kind(silence.get(i))))
                    .toArray();
            return new ReplyTrial(
                    IntStream.of(mentioned)
                            .limit(SHOWN)
                            .boxed()
                            .flatMap(i -> lines(shape, items.get(i), receipts.get(i)))
                            .toList(),
                    items.size() - mentioned.length,
                    remarks.all());
        } catch (Unsendable unmatchable) {
            throw Refusal.invalid(String.valueOf(unmatchable.getMessage()));
        }
    }

    private static List<Receipt> read(ReplyReader<?> reader, List<Item> items, String text, Remarks remarks) {
        BasicHttpResponse head = new BasicHttpResponse(200);
        head.setHeader("Content-Type", "text/plain; charset=UTF-8");
        Reply reply =
                new Reply(Call.get(URI.create("about:reply"), ReplyReader.LARGEST_REPLY), head, text.getBytes(UTF_8));
        return reader.read(reply, items, any -> Receipt.Result.INSERTED, remarks);
    }

    /** A reason without its counts, which differ between a short reply and none. */
    private static String kind(Receipt receipt) {
        return String.valueOf(receipt.reason()).replaceAll("\\d", "");
    }

    private static Item item(Shape shape, RecordTree source, RecordTree mapped) {
        return new Item(
                shape.source().keyOf(source.row()),
                mapped.row(),
                null,
                shape.children().stream()
                        .map(child -> IntStream.range(
                                        0, mapped.childrenIn(child).size())
                                .mapToObj(i -> item(
                                        child,
                                        source.childrenIn(child).get(i),
                                        mapped.childrenIn(child).get(i)))
                                .toList())
                        .toList());
    }

    private static Stream<Read> lines(Shape shape, Item item, Receipt receipt) {
        Reading reading = switch (receipt.result()) {
            case REFUSED -> Reading.REFUSED;
            case UNANSWERED, MISSING -> Reading.UNANSWERED;
            case INSERTED, UPDATED, REMOVED -> Reading.ACCEPTED;
        };
        return Stream.concat(
                Stream.of(new Read(
                        shape.source().name(),
                        item.key(),
                        reading,
                        receipt.reason(),
                        receipt.counterpart(),
                        receipt.written())),
                IntStream.range(0, receipt.children().size())
                        .boxed()
                        .flatMap(table -> IntStream.range(
                                        0, receipt.children().get(table).size())
                                .boxed()
                                .flatMap(i -> lines(
                                        shape.children().get(table),
                                        item.children().get(table).get(i),
                                        receipt.children().get(table).get(i)))));
    }
}
