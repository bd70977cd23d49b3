package io.crossdock.jobs;

import io.crossdock.catalog.Section;
import jakarta.enterprise.context.ApplicationScoped;

@ApplicationScoped
class PipelineSection implements Section<PipelineSpec> {
    @Override
    public String name() {
        return "pipelines";
    }

    @Override
    public int order() {
        return 32;
    }

    @Override
    public Class<PipelineSpec> specType() {
        return PipelineSpec.class;
    }
}
