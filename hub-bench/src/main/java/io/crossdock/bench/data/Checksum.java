package io.crossdock.bench.data;

import io.crossdock.records.FieldType;
import java.math.BigDecimal;

/** Sums up {@link Products} rows, whatever their order and however many zeros end a decimal. */
public final class Checksum {
    /** Equal for the same rows. */
    public record Total(long rows, long hash) {}

    private long rows;
    private long sum;

    public static Total of(Iterable<String[]> products) {
        Checksum checksum = new Checksum();
        products.forEach(checksum::add);
        return checksum.total();
    }

    public void add(String[] row) {
        long hash = 0;
        for (int column = 0; column < row.length; column++) {
            String value = Products.type(column) == FieldType.DECIMAL
                    ? new BigDecimal(row[column]).stripTrailingZeros().toPlainString()
                    : row[column];
            hash = Long.rotateLeft((hash + value.hashCode()) * 0x9E3779B97F4A7C15L, 29);
        }
        rows++;
        sum += hash;
    }

    public Total total() {
        return new Total(rows, sum);
    }
}
