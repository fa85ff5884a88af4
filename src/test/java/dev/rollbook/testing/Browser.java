package dev.rollbook.testing;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.TimeoutException;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.ExpectedConditions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A headless Chromium, driven by the chromedriver on the PATH. Tests that use it have the tag {@code browser}. */
public final class Browser implements AutoCloseable {
    private final ChromeDriver driver;
    private Map<String, Object> screen = Map.of();

    public Browser(String... arguments) {
        ChromeOptions options = new ChromeOptions()
                .addArguments(arguments)
                .setBinary(onPath("chromium", "chromium-browser", "google-chrome"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--lang=en",
                        "--window-size=1200,900");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    public ChromeDriver driver() {
        return driver;
    }

    public void open(Object url) {
        driver.get(url.toString());
    }

    /** Waits until the condition gives something other than null or false. */
    public <T> T until(Function<WebDriver, T> condition) {
        try {
            return new WebDriverWait(driver, Duration.ofSeconds(60), Duration.ofMillis(60))
                    .ignoring(StaleElementReferenceException.class)
                    .until(condition);
        } catch (TimeoutException e) {
            throw new AssertionError(
                    "%s never held at %s%nconsole: %s%npage: %s"
                            .formatted(
                                    condition,
                                    driver.getCurrentUrl(),
                                    console(),
                                    driver.executeScript("return document.body.innerText")),
                    e);
        }
    }

    /** Waits for the element to be visible. */
    public WebElement find(String css) {
        return until(ExpectedConditions.visibilityOfElementLocated(By.cssSelector(css)));
    }

    public List<WebElement> all(String css) {
        return driver.findElements(By.cssSelector(css));
    }

    /** Tries again if the page replaces the element in between. */
    public void click(String css) {
        until(ExpectedConditions.elementToBeClickable(By.cssSelector(css)).andThen(element -> {
            if (element != null) {
                element.click();
            }
            return element;
        }));
    }

    public void type(String css, String text) {
        WebElement field = until(ExpectedConditions.elementToBeClickable(By.cssSelector(css)));
        field.clear();
        field.sendKeys(text);
    }

    /** Waits for the element to show some text, and returns it. */
    public String text(String css) {
        return until(page -> {
            String text = page.findElement(By.cssSelector(css)).getText();
            return text.isEmpty() ? null : text;
        });
    }

    public void awaitText(String css, String part) {
        until(ExpectedConditions.textToBePresentInElementLocated(By.cssSelector(css), part));
    }

    /** Waits for an alert or a confirmation, accepts it and returns what it said. */
    public String acceptAlert() {
        var alert = until(ExpectedConditions.alertIsPresent());
        String text = alert.getText();
        alert.accept();
        return text;
    }

    /** What pages have written to the console since the last call: script errors and policy violations too. */
    public List<String> console() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    public void resize(int width, int height) {
        driver.manage().window().setSize(new Dimension(width, height));
    }

    public void useScreen(int width, int height) {
        emulate(Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** A window cannot be made as narrow as a phone, so the screen is emulated. */
    public void usePhone() {
        emulate(Map.of("width", 360, "height", 640, "deviceScaleFactor", 1, "mobile", true));
    }

    public void useDesktop() {
        emulate(Map.of());
    }

    private void emulate(Map<String, Object> metrics) {
        screen = metrics;
        driver.executeCdpCommand(
                metrics.isEmpty() ? "Emulation.clearDeviceMetricsOverride" : "Emulation.setDeviceMetricsOverride",
                metrics);
    }

    /** Waits until the whole element is on screen. It scrolls nothing. */
    public void awaitInView(String css) {
        until(page -> driver.executeScript("""
                const box = arguments[0].getBoundingClientRect();
                return box.top > -1 && box.left > -1 && box.bottom < innerHeight + 1 && box.right < 1 + screen.width;
                """, find(css)));
    }

    /**
     * Types as an input method does. Each syllable is given as the forms that it goes through, such as {@code "ㅍ포"}.
     * Enter ends the last one, and so must not count as Enter.
     */
    public void compose(String css, String... syllables) {
        click(css);
        for (int i = 0; i < syllables.length; i++) {
            String[] forms = syllables[i].split("");
            for (String form : forms) {
                driver.executeCdpCommand(
                        "Input.imeSetComposition", Map.of("text", form, "selectionStart", 1, "selectionEnd", 1));
            }
            if (i == syllables.length - 1) {
                driver.executeCdpCommand(
                        "Input.dispatchKeyEvent",
                        Map.of("type", "rawKeyDown", "key", "Enter", "windowsVirtualKeyCode", 229));
            }
            driver.executeCdpCommand("Input.insertText", Map.of("text", forms[forms.length - 1]));
        }
    }

    public void paste(String css, String text) {
        click(css);
        driver.executeCdpCommand("Input.insertText", Map.of("text", text));
    }

    /** Clicks, and waits for the file that this saves. It goes into a new folder inside this one. */
    public Path download(String css, Path within) throws IOException {
        Path folder = Files.createTempDirectory(within, "downloads");
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        click(css);
        return until(page -> Arrays.stream(folder.toFile().listFiles())
                .filter(file -> file.length() > 0 && !file.getName().matches("\\..*|.*\\.crdownload"))
                .map(File::toPath)
                .findFirst()
                .orElse(null));
    }

    /** Reads a QR code off the screen, as a phone's camera would. */
    public String scan(String css) throws IOException, ReaderException {
        until(page -> !"0".equals(find(css).getDomProperty("naturalWidth")));
        driver().executeScript("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", find(css));
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(find(css).getScreenshotAs(OutputType.BYTES)));
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, image.getHeight(), pixels))))
                .getText();
    }

    /** Closes the tab, and goes on in an empty one. */
    public void closeTab() {
        String old = driver.getWindowHandle();
        String fresh = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        driver.switchTo().window(old).close();
        driver.switchTo().window(fresh);
        emulate(screen);
    }

    /** What the console has had since the last call, but for requests that failed, which pages are meant to outlast. */
    public List<String> scriptErrors() {
        return console().stream()
                .filter(
                        line -> !line.matches(
                                "(?s).*((status of|response code:) (4\\d\\d|50[23])|net::ERR_|WebSocket connection to|\\[DOM]).*"))
                .toList();
    }

    public void screenshot(Path file) throws IOException {
        Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
    }

    /** With all that would have to be scrolled to, unless a dialog covers it. */
    public void screenshotOfThePage(Path file) throws IOException {
        boolean whole = all("dialog[open]").isEmpty();
        Object image = driver.executeCdpCommand("Page.captureScreenshot", Map.of("captureBeyondViewport", whole))
                .get("data");
        Files.write(file, Base64.getDecoder().decode((String) image));
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static File onPath(String... names) {
        return Arrays.stream(names)
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(names[0] + " is not on the PATH"));
    }
}
