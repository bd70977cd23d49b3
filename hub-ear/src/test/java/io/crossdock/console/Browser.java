package io.crossdock.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.crossdock.testing.Patience;
import io.crossdock.testing.TestHub;
import io.crossdock.testing.Unchecked;
import io.crossdock.testing.User;
import java.io.File;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, found on the PATH. It resolves no name, so it reaches nothing but the hub. */
final class Browser {
    private static final boolean TAKES_PICTURES = Boolean.getBoolean("screenshots");
    private static Browser shared;
    private static final int WIDE = 1360;
    private static final int NARROW = 390;
    private static final int HEIGHT = 850;

    private final URI hub;
    private final ChromeDriver driver;

    private Browser(URI hub) {
        this.hub = hub;
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--force-prefers-reduced-motion",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        resize(WIDE, HEIGHT);
    }

    /** All tests share one, since its start takes seconds. It has forgotten the test before. */
    static Browser at(URI hub) {
        if (shared == null) {
            shared = new Browser(hub);
            TestHub.SHARED.closeAtEnd(shared.driver::quit);
        }
        shared.leave();
        return shared;
    }

    /** An open page would go on asking the hub for news. */
    void leave() {
        driver.get("about:blank");
        driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
        driver.executeCdpCommand(
                "Storage.clearDataForOrigin", Map.of("origin", hub.toString(), "storageTypes", "local_storage"));
        driver.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", ""));
        driver.manage().logs().get(LogType.BROWSER);
    }

    /** Logs in on the login page. Whoever was logged in before is not any more. */
    Browser logIn(User user) {
        open("/login");
        fill("Account", user.account());
        fill("User name", user.name());
        field("Password").sendKeys(user.password(), Keys.ENTER);
        await("the login")
                .ignoreExceptions()
                .until(() -> !driver.getCurrentUrl().contains("/login")
                        && text("#user").contains(user.name()));
        return this;
    }

    /** A path below {@code /console}. */
    void open(String path) {
        driver.get(hub + "/console" + path);
    }

    /** The path and query below {@code /console}. */
    String location() {
        return driver.getCurrentUrl().substring((hub + "/console").length());
    }

    /** Clicks the first visible link, button or summary with this text, in the dialog if one is open. */
    void click(String text) {
        click(By.xpath(
                "(//dialog[@open] | //body[not(.//dialog[@open])])//*[self::a or self::button or self::summary][normalize-space()=\""
                        + text + "\"]"));
    }

    void click(By element) {
        await("a click on " + element)
                .ignoreExceptionsMatching(e ->
                        e instanceof StaleElementReferenceException || e instanceof ElementNotInteractableException)
                .until(() -> {
                    Optional<WebElement> found = driver.findElements(element).stream()
                            .filter(each -> each.isDisplayed() && each.isEnabled())
                            .findFirst();
                    found.ifPresent(each -> {
                        run("arguments[0].scrollIntoView({block: 'center'})", each);
                        each.click();
                    });
                    return found.isPresent();
                });
    }

    /** Agrees to the question that a destructive action asks, and returns what it said. */
    String confirm() {
        await("the question").until(() -> !texts("dialog[open]").isEmpty());
        String consequence = text("#confirm-text");
        click(By.id("confirm-yes"));
        return consequence;
    }

    void fill(String label, String text) {
        WebElement field = field(label);
        field.clear();
        field.sendKeys(text);
    }

    void choose(String label, String option) {
        field(label)
                .findElement(By.xpath("option[normalize-space()=\"" + option + "\"]"))
                .click();
    }

    void upload(String label, Path file) {
        field(label).sendKeys(file.toAbsolutePath().toString());
    }

    /** The control with this label. */
    WebElement field(String label) {
        return find(By.xpath("//*[@id=//label[normalize-space()=\"" + label + "\"]/@for or @aria-label=\"" + label
                + "\"][self::input or self::select or self::textarea]"));
    }

    WebElement find(By element) {
        return await("the page has " + element)
                .until(() -> driver.findElements(element), found -> !found.isEmpty())
                .get(0);
    }

    /** Sends keys to whatever has the focus. */
    void press(CharSequence... keys) {
        driver.switchTo().activeElement().sendKeys(keys);
    }

    /** Read in one step, so that a page that is being replaced does no harm. */
    List<String> texts(String selector) {
        return strings(run("return [...document.querySelectorAll(arguments[0])].map(e => e.innerText)", selector));
    }

    String text(String selector) {
        return String.join("\n", texts(selector));
    }

    void awaitText(String text) {
        awaitText("main", text);
    }

    void awaitText(String selector, String text) {
        await("the page says " + text)
                .untilAsserted(() -> assertThat(text(selector)).contains(text));
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    void moveTo(ZoneId zone) {
        driver.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", zone.getId()));
    }

    /**
     * Looks at the page wide and light, then narrow and dark. Each time axe-core must find nothing serious, and nothing
     * may stick out sideways. No script may have failed or broken the policy. With {@code -Dscreenshots}, pictures go to target/screenshots.
     */
    void inspect(String picture) {
        await("the page has loaded")
                .until(() -> texts(".later .spinner-border").isEmpty()
                        && Objects.equals(run("return document.readyState"), "complete"));
        List<String> faults = new ArrayList<>(look(picture, WIDE, "light"));
        faults.addAll(look(picture + "-narrow-dark", NARROW, "dark"));
        setTheme("light");
        resize(WIDE, HEIGHT);
        driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> message.contains("Content Security Policy") || message.contains("Uncaught"))
                .forEach(faults::add);
        assertThat(faults).as("what is wrong with " + picture).isEmpty();
    }

    private List<String> look(String picture, int width, String theme) {
        setTheme(theme);
        resize(width, HEIGHT);
        if (TAKES_PICTURES) {
            resize(width, Math.min(3_000, ((Number) run("return document.documentElement.scrollHeight")).intValue()));
            Unchecked.run(() -> Files.write(
                    Files.createDirectories(Path.of("target/screenshots")).resolve(picture + ".png"),
                    driver.getScreenshotAs(OutputType.BYTES)));
        }
        if (Objects.equals(run("return typeof axe"), "undefined")) {
            run(Unchecked.get(() -> {
                try (InputStream script = Browser.class.getResourceAsStream("/axe.min.js")) {
                    return new String(script.readAllBytes(), UTF_8);
                }
            }));
        }
        return strings(run("""
                const stay = event => event.preventDefault();
                document.addEventListener('htmx:beforeRequest', stay);
                // Only these rules can come out otherwise on the second look.
                const again = {runOnly: ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable', 'link-name', 'button-name']};
                return axe.run({resultTypes: ['violations'], preload: false, ...(arguments[1] ? again : {})}).then(result => [
                  ...result.violations.filter(rule => ['serious', 'critical'].includes(rule.impact))
                    .flatMap(rule => rule.nodes.map(node => `${arguments[0]}: ${rule.id}: ${node.html} ${node.failureSummary}`)),
                  ...(document.documentElement.scrollWidth > innerWidth ? [`${arguments[0]}: the page scrolls sideways`] : [])
                ]).finally(() => document.removeEventListener('htmx:beforeRequest', stay))""", picture, width == NARROW));
    }

    private void setTheme(String theme) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", theme))));
        await("the " + theme + " theme")
                .until(() -> theme.equals(run("return document.documentElement.dataset.bsTheme")));
    }

    private void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    private static ConditionFactory await(String what) {
        return Patience.await(what);
    }

    private static List<String> strings(Object list) {
        return ((List<?>) list).stream().map(String::valueOf).toList();
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The console's tests need " + program + " on the PATH"));
    }
}
