package io.crossdock.connectors.jdbc;

import com.google.common.base.Ascii;
import io.crossdock.connectors.Receipt;
import io.crossdock.platform.Texts;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the records that a database refuses, and gets the others through. It halves a run that failed until one record
 * is left, then goes on with runs that double: a bad record costs about as much as the good ones before it.
 */
final class Sieve {
    interface Step {
        List<Receipt> on(List<Write> writes) throws SQLException;
    }

    private static final int LONGEST_REASON = 500;

    private Sieve() {}

    static Receipt refusal(String reason) {
        return Receipt.of(Receipt.Result.REFUSED, Texts.storable(Ascii.truncate(reason, LONGEST_REASON, "…")));
    }

    static List<Receipt> run(Session session, List<Write> writes, Step step) throws SQLException {
        List<Receipt> receipts = new ArrayList<>();
        int stride = writes.size();
        // How many of the next writes are known to hold a bad one.
        int suspects = 0;
        while (receipts.size() < writes.size()) {
            int from = receipts.size();
            int size = suspects > 0 ? Math.max(1, suspects / 2) : Math.min(stride, writes.size() - from);
            try {
                receipts.addAll(session.tentatively(() -> step.on(writes.subList(from, from + size))));
                suspects = Math.max(0, suspects - size);
                stride = 2 * size;
            } catch (SQLException e) {
                if (!session.dialect().blamesRecord(e)) {
                    throw e;
                }
                suspects = size == 1 ? 0 : size;
                stride = 1;
                if (size == 1) {
                    receipts.add(refusal(session.dialect().reason(e)));
                }
            }
        }
        return receipts;
    }
}
