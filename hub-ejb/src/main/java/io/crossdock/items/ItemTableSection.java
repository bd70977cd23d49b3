package io.crossdock.items;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Accounts;
import io.crossdock.catalog.Catalog;
import io.crossdock.catalog.Defined;
import io.crossdock.catalog.Section;
import io.crossdock.catalog.When;
import io.crossdock.platform.Names;
import io.crossdock.platform.Problems;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

@ApplicationScoped
class ItemTableSection implements Section<ItemTableSpec> {
    static final int MOST_IDENTIFIERS = 5;
    private static final int MOST_FIELDS = 1_000;
    private static final Pattern FIELD_KEY = Pattern.compile("[^\\p{Cntrl} ]([^\\p{Cntrl}]{0,98}[^\\p{Cntrl} ])?");

    @Inject
    Accounts accounts;

    @Inject
    Clock clock;

    @Override
    public String name() {
        return "itemTables";
    }

    @Override
    public int order() {
        return 15;
    }

    @Override
    public Class<ItemTableSpec> specType() {
        return ItemTableSpec.class;
    }

    @Override
    public void check(Defined<ItemTableSpec> table, Catalog catalog, Problems problems) {
        ItemTableSpec spec = table.spec();
        List<String> identifiers = spec.fields().entrySet().stream()
                .filter(field -> field.getValue().type() == ItemType.IDENTIFIER)
                .map(Map.Entry::getKey)
                .toList();
        if (identifiers.isEmpty()
                || identifiers.size() > MOST_IDENTIFIERS
                || spec.fields().size() > MOST_FIELDS) {
            problems.at("fields").add("needs one to five identifiers, among at most 1,000 fields");
        } else if (requireNonNull(spec.fields().get(identifiers.get(0))).archived()) {
            problems.at("fields").at(identifiers.get(0)).add("the first identifier cannot be archived");
        }
        spec.fields()
                .forEach((key, field) ->
                        checkField(key, field, problems.at("fields").at(key)));
        if (spec.partitions().isEmpty()
                || !spec.partitions().stream().allMatch(Names::isValid)
                || Set.copyOf(spec.partitions()).size() < spec.partitions().size()) {
            problems.at("partitions").add("needs at least one name, and none twice; " + Names.RULE);
        }
        if (spec.quota() != null && spec.quota() < 0) {
            problems.at("quota").add("cannot be negative");
        }
        spec.sharedWith().forEach((account, screens) -> {
            Problems here = problems.at("sharedWith").at(account);
            if (account.equals(catalog.account()) || accounts.idOf(account).isEmpty()) {
                here.add("must be the key of another account");
            }
            screens.forEach((name, screen) -> checkScreen(name, screen, spec, here.at(name)));
        });
        if (spec.collect() != null) {
            checkCollecting(spec.collect(), identifiers, problems.at("collect"));
        }
    }

    private static void checkField(String key, ItemTableSpec.FieldSpec field, Problems problems) {
        if (!FIELD_KEY.matcher(key).matches()) {
            problems.add("a field's key has 1 to 100 characters, no control character and no space at either end");
        }
        if ((field.unique() || field.archived()) && field.type() != ItemType.IDENTIFIER) {
            problems.add("only an identifier can be unique or archived");
        }
        if (field.type().hasOptions() == field.options().isEmpty()) {
            problems.at("options").add("select and multiselect fields need options, and others have none");
        }
        long usable = field.options().stream()
                .filter(option -> FIELD_KEY.matcher(option).matches() && !option.contains(ItemField.SEPARATOR))
                .map(ItemField::folded)
                .distinct()
                .count();
        if (usable < field.options().size()) {
            problems.at("options")
                    .add("must differ by more than case, and have 1 to 100 characters, without '|' or outer spaces");
        }
    }

    private static void checkScreen(String name, Screen screen, ItemTableSpec spec, Problems problems) {
        if (!Names.isValid(name)) {
            problems.add(Names.RULE);
        }
        Collection<String> seen = screen.see() == null ? spec.fields().keySet() : screen.see();
        seen.stream()
                .filter(key -> !spec.fields().containsKey(key))
                .forEach(key -> problems.at("see").add("the table has no field '" + key + "'"));
        requireNonNullElse(screen.send(), List.<String>of()).stream()
                .filter(key -> !seen.contains(key))
                .forEach(key -> problems.at("send").add("'" + key + "' is not among the fields that the screen sees"));
    }

    private void checkCollecting(Collecting collect, List<String> identifiers, Problems problems) {
        collect.matching().keys().stream()
                .filter(key -> !identifiers.contains(key))
                .forEach(key -> problems.at("matching").add("'" + key + "' is not an identifier of the table"));
        if (collect.when().mode() == When.Mode.PULL) {
            problems.at("when").add("must be published, manual or {cron, zone}");
        }
        if (collect.when().schedule() != null) {
            collect.when().schedule().check(clock.instant(), problems.at("when"));
        }
    }
}
