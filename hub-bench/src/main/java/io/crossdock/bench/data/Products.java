package io.crossdock.bench.data;

import com.google.common.collect.Iterables;
import io.crossdock.records.Field;
import io.crossdock.records.FieldType;
import io.crossdock.records.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A catalogue that is the same on every run: twelve columns, about 144 bytes a row as CSV, unique keys in no order. */
public record Products(int count) implements Iterable<String[]> {
    public static final Table TABLE = new Table(
            "product",
            List.of(
                    new Field(1, "ean", FieldType.TEXT, false),
                    new Field(2, "sku", FieldType.TEXT, false),
                    new Field(3, "title", FieldType.TEXT, false),
                    new Field(4, "description", FieldType.TEXT, false),
                    new Field(5, "brand", FieldType.TEXT, false),
                    new Field(6, "category", FieldType.TEXT, false),
                    new Field(7, "price", FieldType.DECIMAL, false),
                    new Field(8, "stock", FieldType.INTEGER, false),
                    new Field(9, "active", FieldType.BOOLEAN, false),
                    new Field(10, "weight", FieldType.DECIMAL, false),
                    new Field(11, "updated", FieldType.TIMESTAMP, false),
                    new Field(12, "url", FieldType.TEXT, false)),
            List.of(0),
            null);

    public static final List<String> COLUMNS = TABLE.fieldNames();

    private static final FieldType[] TYPES =
            TABLE.fields().stream().map(Field::type).toArray(FieldType[]::new);
    private static final Vocabulary WORDS = new Vocabulary(20_000, 3, 7);
    private static final Vocabulary BRANDS = new Vocabulary(2_000, 4, 7);
    private static final Vocabulary CATEGORIES = new Vocabulary(300, 4, 8);
    private static final Instant YEAR = Instant.parse("2026-01-01T00:00:00Z");
    private static final int SECONDS_IN_YEAR = 365 * 86_400;

    private static final int PRICE = COLUMNS.indexOf("price");
    private static final int ACTIVE = COLUMNS.indexOf("active");
    private static final int SKU = COLUMNS.indexOf("sku");

    public static Iterable<String[]> active(Iterable<String[]> products) {
        return Iterables.filter(products, Products::isActive);
    }

    public static boolean isActive(String[] row) {
        return row[ACTIVE].equals("true");
    }

    public static FieldType type(int column) {
        return TYPES[column];
    }

    @Override
    public Iterator<String[]> iterator() {
        SplittableRandom random = new SplittableRandom(1);
        return IntStream.range(0, count)
                .mapToObj(number -> product(number, random))
                .iterator();
    }

    /** The same catalogue, but for the prices of those {@link #toReprice}. */
    public Iterable<String[]> repriced() {
        return Iterables.transform(this, row -> {
            if (isRepriced(row)) {
                row[PRICE] = new BigDecimal(row[PRICE]).add(BigDecimal.ONE).toPlainString();
            }
            return row;
        });
    }

    /** One product in a hundred, scattered over the catalogue. */
    public Iterable<String[]> toReprice() {
        return Iterables.filter(this, Products::isRepriced);
    }

    private static boolean isRepriced(String[] row) {
        return row[SKU].endsWith("00");
    }

    private static String[] product(int number, SplittableRandom random) {
        String sku = "S" + (1_000_000 + number);
        return new String[] {
            ean(number),
            sku,
            title(random),
            String.join(" ", WORDS.pick(random), WORDS.pick(random), WORDS.pick(random), WORDS.pick(random)),
            BRANDS.pick(random),
            CATEGORIES.pick(random),
            BigDecimal.valueOf(random.nextInt(99, 50_000), 2).toPlainString(),
            Integer.toString(random.nextInt(500)),
            Boolean.toString(random.nextBoolean()),
            BigDecimal.valueOf(random.nextInt(10, 10_000), 3).toPlainString(),
            YEAR.plusSeconds(random.nextInt(SECONDS_IN_YEAR)).toString(),
            "https://x.test/" + sku
        };
    }

    /** Each step maps ints one to one, so no two numbers share a key and none needs to be remembered. */
    private static String ean(int number) {
        int mixed = number * 0x9E3779B1;
        mixed = (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
        String digits = Long.toString(400_000_000_000L + Integer.toUnsignedLong(mixed ^ (mixed >>> 13)));
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            sum += (digits.charAt(i) - '0') * (i % 2 == 0 ? 1 : 3);
        }
        return digits + Math.floorMod(-sum, 10);
    }

    /** Half of them need quotes in CSV. */
    private static String title(SplittableRandom random) {
        String name = WORDS.pick(random) + " " + WORDS.pick(random);
        return switch (random.nextInt(10)) {
            case 0, 1 -> name + " " + random.nextInt(10, 70) + "\"";
            case 2, 3, 4 -> name + ", " + WORDS.pick(random);
            case 5 -> name + " café";
            default -> name;
        };
    }
}
