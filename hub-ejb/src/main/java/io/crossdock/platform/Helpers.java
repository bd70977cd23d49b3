package io.crossdock.platform;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * The hub's threads for work beside the caller's. Each gets the container's context once, where a managed executor
 * would spend half a millisecond on it for every task.
 */
@ApplicationScoped
public class Helpers implements Executor {
    @Resource
    ManagedThreadFactory factory;

    private ExecutorService threads;

    @PostConstruct
    void open() {
        threads = Executors.newCachedThreadPool(factory);
    }

    @PreDestroy
    void close() {
        threads.shutdown();
    }

    @Override
    public void execute(Runnable task) {
        threads.execute(task);
    }
}
