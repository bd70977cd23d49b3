package io.crossdock.web.console.items;

import io.crossdock.exchange.LastSent;
import io.crossdock.exchange.SuggestionStatus;
import io.crossdock.exchange.SuggestionView;
import io.crossdock.web.console.Tone;
import java.util.Objects;

/** Where a suggestion stands, in words for both of its sides. */
public record Standing(Tone tone, String words) {
    public static Standing of(SuggestionView suggestion) {
        if (suggestion.status() == SuggestionStatus.ACKNOWLEDGED
                && Objects.equals(suggestion.code(), "ITEM_CREATED_IN_COLLECT")) {
            return new Standing(Tone.GOOD, "Added as new");
        }
        return of(suggestion.status()).unlessPartly(!suggestion.declinedFields().isEmpty());
    }

    public static Standing of(LastSent.Fate fate) {
        return of(fate.status()).unlessPartly(fate.partly());
    }

    static Standing of(SuggestionStatus status) {
        return switch (status) {
            case SENT -> new Standing(Tone.QUIET, "Not yet collected");
            case RECEIVED -> new Standing(Tone.BUSY, "Awaiting review");
            case ACKNOWLEDGED -> new Standing(Tone.GOOD, "Accepted");
            case DECLINED -> new Standing(Tone.WARNING, "Declined");
            case REJECTED -> new Standing(Tone.BAD, "Rejected");
            case SUPERSEDED -> new Standing(Tone.QUIET, "Sent again");
        };
    }

    private Standing unlessPartly(boolean partly) {
        return partly && tone == Tone.GOOD ? new Standing(tone, "Partly accepted") : this;
    }
}
