package io.crossdock.connectors.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.connectors.ConnectorFailure;
import io.crossdock.connectors.SourceSpec;
import io.crossdock.connectors.SourceSpec.Paging;
import io.crossdock.connectors.http.client.Urls;
import io.crossdock.connectors.http.client.WebService;
import io.crossdock.platform.Problems;
import io.crossdock.records.Input;
import java.net.URI;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hc.client5.http.utils.URIUtils;

/** Reads an endpoint from its first page to its last. */
final class Pages {
    private static final Paging BY_LINK_HEADER = new Paging(null, null, null, null, null, null, null);
    private static final int DEFAULT_LIMIT = 10_000;

    private final WebService service;
    private final SourceSpec spec;
    private final Paging paging;
    private final URI start;
    private final Set<URI> visited = new HashSet<>();
    private final Set<UUID> digests = new HashSet<>();

    Pages(WebService service, SourceSpec spec) {
        this.service = service;
        this.spec = spec;
        this.paging = requireNonNullElse(spec.paging(), BY_LINK_HEADER);
        this.start = service.url(spec.path());
    }

    static void check(Paging paging, Problems problems) {
        if (Stream.of(paging.next(), paging.cursor(), paging.page())
                        .filter(Objects::nonNull)
                        .count()
                > 1) {
            problems.add("takes only one of next, cursor and page");
        }
        if ((paging.cursor() == null) != (paging.parameter() == null)) {
            problems.add(
                    "takes 'cursor', its path in the body, together with 'parameter', its name in the next request");
        }
        if (paging.page() == null && (paging.firstPage() != null || paging.items() != null)) {
            problems.add("takes firstPage and items only with 'page'");
        }
        if (paging.maxPages() != null && (paging.maxPages() < 1 || paging.maxPages() > 1_000_000)) {
            problems.at("maxPages").add("must be from 1 to 1000000");
        }
    }

    void writeTo(Consumer<Input> publication) {
        int limit = requireNonNullElse(paging.maxPages(), DEFAULT_LIMIT);
        Optional<URI> next = Optional.of(paging.page() == null ? start : numbered(paging.page()));
        while (next.isPresent()) {
            if (visited.size() == limit) {
                throw new ConnectorFailure(
                        "The service has more than " + limit + " pages; raise paging.maxPages if that is right");
            }
            if (!visited.add(next.get())) {
                throw new ConnectorFailure("Page " + visited.size() + " leads back to an earlier page");
            }
            try {
                next = read(next.get(), publication);
            } catch (ConnectorFailure e) {
                throw new ConnectorFailure("Page " + visited.size() + ": " + e.getMessage(), e);
            }
        }
    }

    /** Returns the next page's URL. */
    private Optional<URI> read(URI url, Consumer<Input> publication) {
        Page page = new Page(service, url);
        publication.accept(page.asInput(spec));
        if (paging.page() != null) {
            if (!digests.add(page.digest())) {
                throw new ConnectorFailure(
                        "It repeats an earlier page; the service may not know the parameter '" + paging.page() + "'");
            }
            return page.hasRecords(paging.items()) ? Optional.of(numbered(paging.page())) : Optional.empty();
        }
        if (paging.cursor() != null) {
            return page.textAt(paging.cursor()).map(cursor -> startWith(requireNonNull(paging.parameter()), cursor));
        }
        return (paging.next() == null ? page.nextLink() : page.textAt(paging.next())).map(link -> follow(url, link));
    }

    private URI numbered(String parameter) {
        return startWith(parameter, Long.toString((long) requireNonNullElse(paging.firstPage(), 1) + visited.size()));
    }

    private URI startWith(String parameter, String value) {
        return Urls.withParameter(start, parameter, value);
    }

    /** The connection's headers go with each request, so they must go to no other origin. */
    private URI follow(URI from, String link) {
        return Urls.parse(link)
                .map(relative -> URIUtils.resolve(from, relative))
                .filter(url -> Urls.isWeb(url) && Urls.origin(url).equals(Urls.origin(start)))
                .orElseThrow(() -> new ConnectorFailure("The next link is not a URL on " + Urls.origin(start)));
    }
}
