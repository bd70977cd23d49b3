package io.crossdock.console;

import com.fasterxml.jackson.databind.JsonNode;
import io.crossdock.testing.Api;
import io.crossdock.testing.HubIT;
import io.crossdock.testing.Unchecked;
import io.crossdock.testing.User;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A test in a browser, with an account of its own. */
abstract class BrowserIT extends HubIT {
    final Browser browser = Browser.at(hub.url());
    final Api account = newAccount();

    @TempDir
    Path folder;

    @AfterEach
    void leave() {
        browser.leave();
    }

    void logIn(Api admin, String role) {
        browser.logIn(User.of(admin, role));
    }

    Path file(String fileName, String content) {
        return Unchecked.get(() -> Files.writeString(folder.resolve(fileName), content));
    }

    JsonNode definitions() {
        return account.get("/definitions").ok();
    }
}
