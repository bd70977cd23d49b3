package io.crossdock.jobs.tasks;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Reads and writes the files of tasks. Both stream. A link that is unknown or has expired is refused. */
public interface TaskFiles {
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    record Description(String name, String mediaType, long size) {}

    FileLink write(String name, String mediaType, Content content);

    InputStream open(FileLink link);

    Description describe(FileLink link);
}
