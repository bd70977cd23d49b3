package io.crossdock.catalog;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

@ApplicationScoped
class Sections {
    @Inject
    Instance<Section<?>> found;

    private List<Section<?>> all;

    @PostConstruct
    void sort() {
        all = found.stream().sorted(Comparator.comparingInt(Section::order)).toList();
    }

    List<Section<?>> all() {
        return all;
    }

    Optional<Section<?>> named(String name) {
        return all.stream().filter(section -> section.name().equals(name)).findFirst();
    }

    String nameOf(Class<?> specType) {
        return all.stream()
                .filter(section -> section.specType() == specType)
                .findFirst()
                .orElseThrow()
                .name();
    }
}
