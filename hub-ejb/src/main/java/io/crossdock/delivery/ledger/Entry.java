package io.crossdock.delivery.ledger;

import io.crossdock.publishing.store.Bytes;
import io.crossdock.publishing.store.KeyHash;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** One record in a ledger. It is kept packed as a page has it, since most entries are only ever copied. */
public final class Entry {
    public static final long NO_FINGERPRINT = 0;
    /** The slice of an imported counterpart that no publication has had yet, and that therefore nothing removes. */
    public static final int IMPORTED = -1;

    static final int LOW = 8;
    static final int FINGERPRINT = 12;
    static final int SLICE = 20;
    static final int PRESENCE = 24;
    static final int DETAILS = 25;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

    private final byte[] packed;

    /** @param encodedDetails see {@link Details} */
    @SuppressWarnings("EnumOrdinal") // The order is part of the stored format.
    public Entry(KeyHash hash, long fingerprint, int slice, Presence presence, byte[] encodedDetails) {
        this(ByteBuffer.allocate(DETAILS + encodedDetails.length)
                .putLong(hash.high())
                .putInt(hash.low())
                .putLong(fingerprint)
                .putInt(slice)
                .put((byte) presence.ordinal())
                .put(encodedDetails)
                .array());
    }

    Entry(byte[] packed) {
        this.packed = packed;
    }

    /** Stands, among a ledger's changes, for the removal of a key. */
    static Entry tombstone(KeyHash hash) {
        return new Entry(hash, NO_FINGERPRINT, 0, Presence.PRESENT, new byte[0]);
    }

    /** The order of a ledger. */
    static int compare(Entry one, Entry other) {
        int order = Long.compareUnsigned(one.high(), other.high());
        return order == 0 ? Integer.compare(one.low(), other.low()) : order;
    }

    public KeyHash hash() {
        return new KeyHash(high(), low());
    }

    /** Of what the target last accepted; {@link #NO_FINGERPRINT} while that is not known. */
    public long fingerprint() {
        return (long) LONGS.get(packed, FINGERPRINT);
    }

    /** The publication whose snapshot last had it; 0 on a delta topic. */
    public int slice() {
        return (int) INTS.get(packed, SLICE);
    }

    public Presence presence() {
        return Presence.of(packed[PRESENCE]);
    }

    public Details details() {
        Bytes bytes = new Bytes(packed);
        bytes.skip(DETAILS);
        return Details.read(bytes);
    }

    /** Most records have nothing but their key, which saves decoding their details. */
    public boolean hasOnlyKey() {
        return packed[DETAILS] == Details.PLAIN;
    }

    public Entry inSlice(int newSlice) {
        return new Entry(hash(), fingerprint(), newSlice, presence(), encodedDetails());
    }

    /** For a record that an attempt is about to write. */
    public Entry unconfirmed(int newSlice, Presence meanwhile) {
        return new Entry(hash(), NO_FINGERPRINT, newSlice, meanwhile, encodedDetails());
    }

    boolean isTombstone() {
        return packed.length == DETAILS;
    }

    /** Whether it counts towards its ledger's size. */
    boolean isLive() {
        return presence().isLive() && slice() != IMPORTED;
    }

    int bucket(int bits) {
        return KeyHash.prefix(high(), bits);
    }

    byte[] packed() {
        return packed;
    }

    private long high() {
        return (long) LONGS.get(packed, 0);
    }

    private int low() {
        return (int) INTS.get(packed, LOW);
    }

    private byte[] encodedDetails() {
        return Arrays.copyOfRange(packed, DETAILS, packed.length);
    }
}
