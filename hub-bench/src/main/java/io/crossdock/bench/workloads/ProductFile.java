package io.crossdock.bench.workloads;

import io.crossdock.bench.data.Checksum;
import io.crossdock.bench.data.Products;
import io.crossdock.bench.libraries.FastCsv;
import io.crossdock.bench.libraries.Library;
import io.crossdock.bench.rig.Hub;
import io.crossdock.bench.rig.Rig;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Generated products on disk, with what must come out wherever they go. */
record ProductFile(Path path, Library format, Checksum.Total content) {
    static final Library CSV = new FastCsv();

    static ProductFile write(Rig rig, Library format, int rows) throws Exception {
        return write(rig, format, new Products(rows));
    }

    static ProductFile write(Rig rig, Library format, Iterable<String[]> products) throws Exception {
        Path path = rig.file(rig.freshName());
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path))) {
            format.write(products, out);
        }
        return new ProductFile(path, format, Checksum.of(products));
    }

    /** Defines a keyed full topic for products and a publication to it, and returns the name of both. */
    static String defineTopic(Rig rig) throws Exception {
        return defineTopic(rig, Products.COLUMNS);
    }

    static String defineTopic(Rig rig, List<String> columns) throws Exception {
        String name = rig.freshName();
        String fields = Products.TABLE.fields().stream()
                .filter(field -> columns.contains(field.name()))
                .map(field -> field.name() + ": " + field.type())
                .collect(Collectors.joining(", "));
        rig.hub().rest().apply("""
                applications: {bench: {}}
                topics: {%1$s: {type: full, tables: {product: {key: [ean], fields: {%2$s}}}}}
                publications: {%1$s: {application: bench, topic: %1$s}}
                """.formatted(name, fields));
        return name;
    }

    long rows() {
        return content.rows();
    }

    /** Returns the event's id. */
    String publish(Hub hub, String publication) throws IOException {
        return hub.rest().publish(publication, path, format.mediaType());
    }
}
