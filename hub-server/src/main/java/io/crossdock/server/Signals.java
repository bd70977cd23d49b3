package io.crossdock.server;

import java.lang.reflect.Proxy;
import java.util.List;

/** Takes over SIGTERM and its kin. A shutdown hook would race Payara's, and find the log closed. */
final class Signals {
    private Signals() {}

    /** By reflection, because javac's warning about {@code sun.misc.Signal} cannot be turned off. */
    static void onStop(Runnable action) throws ReflectiveOperationException {
        Class<?> signal = Class.forName("sun.misc.Signal");
        Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
        Object handler = Proxy.newProxyInstance(
                Signals.class.getClassLoader(), new Class<?>[] {handlerType}, (proxy, method, arguments) -> {
                    action.run();
                    return null;
                });
        for (String name : List.of("TERM", "INT", "HUP")) {
            signal.getMethod("handle", signal, handlerType)
                    .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
        }
    }
}
