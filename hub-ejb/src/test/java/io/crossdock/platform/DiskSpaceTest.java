package io.crossdock.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class DiskSpaceTest {
    @Test
    void anUploadThatFindsNoRoomIsNotCalledInvalid() {
        assertThat(Refusal.brokenOff("It", new IOException(DiskSpace.SYSTEM_MESSAGE))
                        .kind())
                .isEqualTo(Refusal.Kind.NO_SPACE);
        assertThat(Refusal.brokenOff("It", new IOException("Connection reset")).kind())
                .isEqualTo(Refusal.Kind.INVALID);
    }

    @Test
    void whatIsLargerThanTheDiskIsRefusedBeforeItIsWritten() {
        assertThatThrownBy(() -> new DiskSpace().requireRoom(1L << 60)).isInstanceOf(DiskSpace.Shortage.class);
    }
}
