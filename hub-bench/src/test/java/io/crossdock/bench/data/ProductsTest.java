package io.crossdock.bench.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.crossdock.bench.libraries.FastCsv;
import io.crossdock.bench.libraries.Library;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProductsTest {
    private final Products products = new Products(2_000);

    @Test
    void keysAreUniqueAndInNoOrder() {
        List<String> keys = new ArrayList<>();
        new Products(100_000).forEach(row -> keys.add(row[0]));

        assertThat(new HashSet<>(keys)).hasSize(100_000).allMatch(key -> key.length() == 13);
        assertThat(IntStream.range(1, keys.size())
                        .filter(i -> keys.get(i).compareTo(keys.get(i - 1)) > 0)
                        .count())
                .isBetween(49_000L, 51_000L);
    }

    @Test
    void aRowHasAbout144BytesAsCsv() throws IOException {
        assertThat(written(new FastCsv()).length / products.count()).isBetween(140, 148);
    }

    @Test
    void everyLibraryReadsBackWhatItWrote() throws IOException {
        for (Library library : Library.all()) {
            assertThat(library.checksum(new ByteArrayInputStream(written(library))))
                    .as(library.title())
                    .isEqualTo(Checksum.of(products));
        }
    }

    @Test
    void theChecksumIgnoresOrderButNotAValueInTheWrongRow() {
        List<String[]> rows = Lists.newArrayList(products);
        Collections.reverse(rows);
        assertThat(Checksum.of(rows)).isEqualTo(Checksum.of(products));

        String sku = rows.get(0)[1];
        rows.get(0)[1] = rows.get(1)[1];
        rows.get(1)[1] = sku;
        assertThat(Checksum.of(rows)).isNotEqualTo(Checksum.of(products));
    }

    private byte[] written(Library library) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        library.write(products, out);
        return out.toByteArray();
    }
}
