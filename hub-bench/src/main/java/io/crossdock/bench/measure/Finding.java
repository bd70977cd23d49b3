package io.crossdock.bench.measure;

import java.util.List;
import java.util.stream.Stream;

/** A comparison. Above 1, the hub is ahead of its peer or within its bound. */
public record Finding(String name, Spread ratio, List<Figure> figures) {
    public Finding with(Figure further) {
        return new Finding(
                name, ratio, Stream.concat(figures.stream(), Stream.of(further)).toList());
    }
}
