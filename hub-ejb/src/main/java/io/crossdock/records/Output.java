package io.crossdock.records;

/**
 * What to write, and for whom.
 *
 * @param mediaType one of the media types that the formats write
 */
public record Output(DataSet data, Table table, String mediaType, Audience audience) {
    public enum Audience {
        /** Values stay exactly as they are. */
        MACHINE,
        /** Text that a spreadsheet would run as a formula is defused. */
        SPREADSHEET
    }
}
