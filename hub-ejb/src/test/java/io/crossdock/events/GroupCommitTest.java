package io.crossdock.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class GroupCommitTest {
    private final Queue<List<Integer>> groups = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Boolean> gate = new CompletableFuture<>();

    private final GroupCommit<Integer, Integer> commit = new GroupCommit<>(Math::abs, group -> {
        groups.add(group);
        gate.join();
        if (group.contains(13)) {
            throw new IllegalStateException("unlucky");
        }
        return group.stream().map(number -> number * 2).toList();
    });

    @Test
    void thoseWhoWaitShareTheNextGroupUnlessTheyHaveTheSameSubject() {
        List<CompletableFuture<Integer>> results = submitBehindAGate(1, 2, 3, -2);

        assertThat(results).map(CompletableFuture::join).containsExactly(2, 4, 6, -4);
        assertThat(groups).containsExactly(List.of(1), List.of(2, 3), List.of(-2));
    }

    @Test
    void aBadRequestFailsAlone() {
        List<CompletableFuture<Integer>> results = submitBehindAGate(1, 2, 13, 4);

        assertThat(results.get(1).join()).isEqualTo(4);
        assertThat(results.get(3).join()).isEqualTo(8);
        assertThatThrownBy(results.get(2)::join).hasRootCauseMessage("unlucky");
    }

    private List<CompletableFuture<Integer>> submitBehindAGate(int... requests) {
        List<CompletableFuture<Integer>> results = new ArrayList<>();
        for (int request : requests) {
            results.add(CompletableFuture.supplyAsync(() -> commit.submit(request), work -> {
                Thread thread = new Thread(work);
                thread.start();
                while (LockSupport.getBlocker(thread) == null) {
                    Thread.onSpinWait();
                }
            }));
        }
        gate.complete(true);
        return results;
    }
}
