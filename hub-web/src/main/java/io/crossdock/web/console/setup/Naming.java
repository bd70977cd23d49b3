package io.crossdock.web.console.setup;

import io.crossdock.drafting.Edits;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import io.crossdock.platform.Refusal;
import io.crossdock.web.console.Form;
import java.util.List;

/** The name of a new definition is a field of its form, but no part of the definition. */
final class Naming {
    private Naming() {}

    /** Shows each problem at the name, or else in the draft. */
    static void reject(Refusal refusal, List<String> namedPaths, Form form, Draft draft) {
        if (!(refusal.details() instanceof Problems.Details details)) {
            draft.reject(refusal, "");
            return;
        }
        for (Problems.Problem problem : details.problems()) {
            if (!namedPaths.contains(problem.path())
                    || !List.of(Names.RULE, Edits.TAKEN).contains(problem.message())) {
                draft.reject(problem);
            } else if (form.error("name") == null) {
                form.reject("name", problem.message());
            }
        }
    }
}
