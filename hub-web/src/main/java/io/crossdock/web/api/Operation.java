package io.crossdock.web.api;

import io.crossdock.accounts.Permission;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes a call for the OpenAPI document. It enforces nothing: tests hold it to what the call does. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Operation {
    /** A body of records, in any of the formats. */
    interface Records {}

    /** A body of JSON or YAML. */
    interface Document {}

    /** A body that the hub does not look into, or whose kind the summary names. */
    interface Bytes {}

    /** The fields of a notification, as JSON. */
    interface NotificationFields {}

    String summary();

    Permission needs();

    /** Whether it is also reserved to the account of whoever runs the hub. */
    boolean mainOnly() default false;

    /** A record's class, or one of the interfaces above. */
    Class<?> takes() default void.class;

    /** Only where the method's return type does not tell. */
    Class<?> gives() default void.class;

    /** Only where it is not 200, or 204 for a method that returns nothing. */
    int[] status() default {};

    /** Names from {@link Parameters}. A list's {@code limit} and {@code cursor} need no mention. */
    String[] with() default {};
}
