package io.crossdock.client.cli;

/** The exit codes. Scripts rely on them. */
enum Exit {
    DONE(0),
    REFUSED(1),
    BAD_INPUT(2),
    HUB_DOWN(3),
    ENDED_BADLY(4),
    NOT_YET(5),
    /** What a shell reports for a program whose reader has gone. */
    BROKEN_PIPE(141);

    final int code;

    Exit(int code) {
        this.code = code;
    }
}
