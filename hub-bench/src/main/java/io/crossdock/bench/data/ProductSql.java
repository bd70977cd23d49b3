package io.crossdock.bench.data;

/** {@link Products} in a table of PostgreSQL. */
public final class ProductSql {
    public static final String COLUMNS = """
            ean text not null, sku text, title text, description text, brand text, category text,
            price numeric(12, 2), stock int, active boolean, weight numeric(9, 3), updated timestamptz, url text""";

    private ProductSql() {}

    /** A query for the table's values as they were published. */
    public static String asPublished(String table) {
        return """
                select ean, sku, title, description, brand, category, price, stock, active::text, weight,
                    to_char(updated at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"') as updated, url
                from\s""" + table;
    }
}
