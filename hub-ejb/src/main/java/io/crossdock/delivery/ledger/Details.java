package io.crossdock.delivery.ledger;

import static java.util.Objects.requireNonNull;

import io.crossdock.platform.Json;
import io.crossdock.publishing.store.Bytes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    static final int PLAIN = 0;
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

    public static Details read(Bytes bytes) {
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
        for (int left = bytes.readInt(); left > 0; left--) {
            nested.put(requireNonNull(bytes.readValue()), requireNonNull(bytes.readValue()));
        }
        return new Details(key, identity, identityForm, counterpart, written, nested);
    }

    public byte[] encode() {
        Bytes bytes = new Bytes();
        writeTo(bytes);
        return bytes.toArray();
    }

    public void writeTo(Bytes bytes) {
        boolean plain =
                identityForm == 0 && identity.equals(key) && counterpart == null && written == null && nested.isEmpty();
        bytes.writeNumber(plain ? PLAIN : FULL);
        bytes.writeValues(key);
        if (!plain) {
            bytes.writeValues(identity);
            bytes.writeNumber(Integer.toUnsignedLong(identityForm));
            bytes.writeValue(counterpart);
            bytes.writeValue(written);
            bytes.writeNumber(nested.size());
            nested.forEach((nestedKey, id) -> {
                bytes.writeValue(nestedKey);
                bytes.writeValue(id);
            });
        }
    }
}
