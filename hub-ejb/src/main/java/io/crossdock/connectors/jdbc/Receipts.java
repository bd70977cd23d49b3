package io.crossdock.connectors.jdbc;

import com.google.common.io.FileBackedOutputStream;
import io.crossdock.connectors.Change;
import io.crossdock.connectors.Receipt;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** The receipts of a delivery in their stored form: compressed, and on the disk once they are many. */
final class Receipts implements Closeable {
    private static final int MOST_IN_MEMORY = 1 << 20;
    /** Stored by their place here. */
    private static final List<Receipt.Result> RESULTS = List.of(
            Receipt.Result.INSERTED,
            Receipt.Result.UPDATED,
            Receipt.Result.REMOVED,
            Receipt.Result.MISSING,
            Receipt.Result.REFUSED);

    private static final int HAS_REASON = 0x10;
    private static final int HAS_COUNTERPART = 0x20;
    private static final int END_OF_PASS = 0x40;

    private final FileBackedOutputStream stored = new FileBackedOutputStream(MOST_IN_MEMORY);

    final class Recorder implements Consumer<Receipt>, Closeable {
        private final DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(stored)));

        @Override
        public void accept(Receipt receipt) {
            try {
                out.write(RESULTS.indexOf(receipt.result())
                        | (receipt.reason() == null ? 0 : HAS_REASON)
                        | (receipt.counterpart() == null ? 0 : HAS_COUNTERPART));
                write(receipt.reason());
                write(receipt.counterpart());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private void write(@Nullable String text) throws IOException {
            if (text != null) {
                out.writeUTF(text);
            }
        }

        void endPass() throws IOException {
            out.write(END_OF_PASS);
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }

    Recorder record() {
        return new Recorder();
    }

    void restore(byte[] part) throws IOException {
        stored.write(part);
    }

    InputStream bytes() throws IOException {
        return stored.asByteSource().openBufferedStream();
    }

    /** Returns false if these are the receipts of other changes. */
    boolean settle(List<Pass> passes) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new InflaterInputStream(bytes())))) {
            for (Pass pass : passes) {
                int mark = in.read();
                for (Change change : pass.changes()) {
                    if (mark == END_OF_PASS || mark < 0) {
                        return false;
                    }
                    pass.load().settle(change, read(mark, in));
                    mark = in.read();
                }
                if (mark != END_OF_PASS) {
                    return false;
                }
            }
            return in.read() < 0;
        }
    }

    private static Receipt read(int mark, DataInputStream in) throws IOException {
        String reason = (mark & HAS_REASON) == 0 ? null : in.readUTF();
        String counterpart = (mark & HAS_COUNTERPART) == 0 ? null : in.readUTF();
        return new Receipt(RESULTS.get(mark % HAS_REASON), reason, counterpart, null, List.of());
    }

    @Override
    public void close() throws IOException {
        stored.reset();
    }
}
