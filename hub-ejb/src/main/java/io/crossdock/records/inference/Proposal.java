package io.crossdock.records.inference;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.crossdock.records.RecordSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A topic that fits a sample, in the words of a definition.
 *
 * @param recordSets what a publication needs to read the sample; empty if the defaults do
 * @param notes what the sample leaves open
 */
public record Proposal(Topic topic, List<RecordSet> recordSets, List<String> notes) {
    public record Topic(String type, Map<String, TableDraft> tables) {}

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record TableDraft(
            List<String> key, @Nullable String parent, List<String> parentKey, Map<String, String> fields) {}
}
