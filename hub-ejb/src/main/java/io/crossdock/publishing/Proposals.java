package io.crossdock.publishing;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import io.crossdock.platform.Refusal;
import io.crossdock.records.formats.Formats;
import io.crossdock.records.inference.Proposal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;

/** Proposes a topic for a caller's sample, and keeps nothing of it. */
@ApplicationScoped
public class Proposals {
    @Inject
    Formats formats;

    public Proposal from(Caller caller, Upload sample) {
        caller.require(Permission.READ);
        try {
            return formats.infer(new MeteredStream(sample).asInput());
        } catch (IOException e) {
            throw Refusal.brokenOff("The upload", e);
        }
    }
}
