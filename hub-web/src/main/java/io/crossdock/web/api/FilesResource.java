package io.crossdock.web.api;

import static java.util.Objects.requireNonNullElse;

import io.crossdock.accounts.Permission;
import io.crossdock.jobs.files.JobFiles;
import io.crossdock.jobs.tasks.FileLink;
import io.crossdock.publishing.Upload;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

@Path("files")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
public class FilesResource {
    @Inject
    Call call;

    @Inject
    JobFiles files;

    @POST
    @Operation(
            summary = "Store a file for a job",
            needs = Permission.OPERATE,
            takes = Operation.Bytes.class,
            gives = FileLink.class,
            status = 201,
            with = "name")
    public Response upload() {
        Upload upload = call.upload();
        return Answers.created(files.upload(
                call.caller(),
                requireNonNullElse(call.query("name"), "upload"),
                upload.contentType(),
                upload.stream()));
    }
}
