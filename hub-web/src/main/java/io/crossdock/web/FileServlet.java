package io.crossdock.web;

import com.google.common.net.PercentEscaper;
import io.crossdock.jobs.files.JobFiles;
import io.crossdock.platform.Refusal;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Serves a job's file to whoever has its link. It is always a download, since users wrote what it holds. */
@WebServlet("/files/*")
public class FileServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;

    @Inject
    transient JobFiles files;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("Content-Security-Policy", "sandbox");
        response.setHeader("Cache-Control", "no-store");
        JobFiles.Stored file;
        try {
            file = files.find("/files" + request.getPathInfo(), 0);
        } catch (Refusal unknown) {
            response.setStatus(HttpServletResponse.SC_NOT_FOUND);
            response.setContentType("text/plain");
            response.getWriter().println(unknown.getMessage());
            return;
        }
        response.setContentType(file.description().mediaType());
        response.setContentLengthLong(file.description().size());
        response.setHeader(
                "Content-Disposition",
                "attachment; filename*=UTF-8''"
                        + new PercentEscaper("._-", false)
                                .escape(file.description().name()));
        files.open(file).transferTo(response.getOutputStream());
    }
}
