package io.crossdock.web.console.controls;

import java.util.List;
import java.util.function.Predicate;

/**
 * A labelled part of a group.
 *
 * @param key empty for a group that only lays out some keys of the same object
 * @param applies whether it is offered. One that is set is shown regardless, so that it can be cleared.
 */
public record Member(String key, String label, String hint, Control control, Predicate<Spot> applies) {
    public static Member setting(String key, String label, Control control) {
        return new Member(key, label, "", control, spot -> true);
    }

    /** A part of the form with a heading. */
    public static Member card(String title, Member... members) {
        return setting("", title, new Group(Group.Look.CARD, List.of(members)));
    }

    /** A part that stays closed while it holds only defaults. */
    public static Member fold(String title, Member... members) {
        return setting("", title, new Group(Group.Look.FOLD, List.of(members)));
    }

    public static Member beside(Member... members) {
        return setting("", "", new Group(Group.Look.COLUMNS, List.of(members)));
    }

    public Member hint(String text) {
        return new Member(key, label, text, control, applies);
    }

    public Member onlyIf(Predicate<Spot> condition) {
        return new Member(key, label, hint, control, condition);
    }

    public Spot in(Spot group) {
        return key.isEmpty() ? group : group.at(key);
    }

    public boolean isShown(Spot group) {
        return applies.test(group) || control.isSet(in(group));
    }

    boolean wantsAttention(Spot group) {
        return (key.isEmpty() && control instanceof Group inner)
                ? inner.wantsAttention(group)
                : in(group).wantsAttention();
    }
}
