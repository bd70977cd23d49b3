package io.crossdock.delivery.ledger;

import io.crossdock.platform.Json;
import io.crossdock.publishing.store.Bytes;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a ledger keeps of a record beyond its fingerprint.
 *
 * @param identity the values of the target's key that it was sent with
 * @param identityForm which fields those were
 * @param written what the target gave back, as a JSON object
 * @param nested the counterparts of the records nested in it, by {@link #nestedKey}
 */
public record Details(
        List<String> key,
        List<String> identity,
        int identityForm,
        @Nullable String counterpart,
        @Nullable String written,
        Map<String, String> nested) {
    private static final int PLAIN = 0;
    private static final int FULL = 1;

    public static Details of(List<String> key, List<String> identity, int identityForm) {
        return new Details(key, identity, identityForm, null, null, Map.of());
    }

    public static String nestedKey(String table, List<String> key) {
        return table + Json.write(key);
    }

    /** Keeps what the target has said of the record so far. */
    public Details sentAs(List<String> newIdentity, int form) {
        return new Details(key, newIdentity, form, counterpart, written, nested);
    }

    public static Details decode(byte[] stored) {
        Bytes bytes = new Bytes(stored);
        int form = bytes.readInt();
        List<String> key = bytes.readValues();
        if (form == PLAIN) {
            return of(key, key, 0);
        }
        List<String> identity = bytes.readValues();
        int identityForm = (int) bytes.readNumber();
        String counterpart = bytes.readValue();
        String written = bytes.readValue();
        Map<String, String> nested = new HashMap<>();
        for (Iterator<String> pairs = bytes.readValues().iterator(); pairs.hasNext(); ) {
            nested.put(pairs.next(), pairs.next());
        }
        return new Details(key, identity, identityForm, counterpart, written, nested);
    }

    /** Most records have nothing but their key, which saves decoding them. */
    public static boolean isPlain(byte[] stored) {
        return stored[0] == PLAIN;
    }

    public byte[] encode() {
        Bytes bytes = new Bytes();
        boolean plain =
                identityForm == 0 && identity.equals(key) && counterpart == null && written == null && nested.isEmpty();
        bytes.writeNumber(plain ? PLAIN : FULL);
        bytes.writeValues(key);
        if (!plain) {
            bytes.writeValues(identity);
            bytes.writeNumber(Integer.toUnsignedLong(identityForm));
            bytes.writeValue(counterpart);
            bytes.writeValue(written);
            bytes.writeValues(nested.entrySet().stream()
                    .flatMap(pair -> Stream.of(pair.getKey(), pair.getValue()))
                    .toList());
        }
        return bytes.toArray();
    }
}
