package io.crossdock.web.console;

import io.crossdock.accounts.Caller;
import io.crossdock.accounts.Permission;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entries of the navigation. Each owns the paths that start with its segment. */
public enum Section {
    OVERVIEW("overview", "Overview", "grid-1x2", Permission.INSPECT),
    EVENTS("events", "Events", "activity", Permission.READ),
    FIND("find", "Find a record", "search", Permission.INSPECT),
    SETUP("setup", "Set-up", "diagram-3", Permission.INSPECT),
    ITEMS("items", "Items", "table", Permission.INSPECT),
    SUGGESTIONS("suggestions", "Suggestions", "inbox", Permission.INSPECT),
    JOBS("jobs", "Jobs", "play-circle", Permission.INSPECT),
    ADMINISTRATION("admin", "Administration", "shield-lock", Permission.ADMINISTER);

    private final String segment;
    private final String label;
    private final String icon;
    private final Permission permission;

    Section(String segment, String label, String icon, Permission permission) {
        this.segment = segment;
        this.label = label;
        this.icon = icon;
        this.permission = permission;
    }

    public static List<Section> visibleTo(Caller caller) {
        return Stream.of(values())
                .filter(section -> caller.may(section.permission))
                .toList();
    }

    static @Nullable Section of(String path) {
        return Stream.of(values())
                .filter(section -> (path + "/").startsWith(section.link().path() + "/"))
                .findFirst()
                .orElse(null);
    }

    public Link link() {
        return Link.to(segment);
    }

    public String label() {
        return label;
    }

    public String icon() {
        return icon;
    }
}
