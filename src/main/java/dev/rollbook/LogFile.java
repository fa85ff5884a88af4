package dev.rollbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.rolling.FixedWindowRollingPolicy;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import dev.rollbook.record.store.DataFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;
import org.springframework.boot.logging.LoggingSystem;

/** Sends every log to {@code rollbook.log}. Boot's own set-up would stop the program if the file can't be written. */
final class LogFile {

    private LogFile() {}

    static void open(Path home) {
        System.setProperty(LoggingSystem.SYSTEM_PROPERTY, LoggingSystem.NONE);
        System.setProperty("org.jboss.logging.provider", "slf4j");
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
        try {
            DataFolder.create(home);
        } catch (IOException expected) {
            // A command that needs the folder will say why it cannot be made.
        }
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        context.reset();
        context.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.WARN);
        context.getLogger(Logger.ROOT_LOGGER_NAME)
                .addAppender(appender(context, home, "rollbook", "%level [%thread] %logger: "));
        // The libraries stay at warnings, since what they say beyond that has tokens and seeds in it.
        Level level = Level.toLevel(setting("ROLLBOOK_LOG_LEVEL").replace("warning", "warn"), Level.INFO);
        context.getLogger("dev.rollbook").setLevel(level);
        if (setting("ROLLBOOK_ACCESS_LOG").matches("true|1")) {
            var requests = context.getLogger("dev.rollbook.requests");
            requests.setLevel(Level.INFO);
            requests.setAdditive(false);
            requests.addAppender(appender(context, home, "access", ""));
        }
        // It would warn that this H2 is newer than the last one Flyway tried. The tests run every migration on it.
        context.getLogger("org.flywaydb.core.internal.database.base.Database").setLevel(Level.ERROR);
        // It would take the store's threads, which outlive a server, for leaks.
        context.getLogger("org.apache.catalina.loader.WebappClassLoaderBase").setLevel(Level.ERROR);
        // It would warn at each start that the dialect is named, which is what spares a start the asking.
        context.getLogger("org.hibernate.orm.deprecation").setLevel(Level.ERROR);
    }

    private static String setting(String name) {
        return System.getenv().getOrDefault(name, "").strip().toLowerCase(Locale.ROOT);
    }

    private static RollingFileAppender<ILoggingEvent> appender(
            LoggerContext context, Path home, String name, String prefix) {
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setCharset(UTF_8);
        encoder.setPattern("%d{ISO8601} " + prefix + "%msg%n");
        encoder.start();

        RollingFileAppender<ILoggingEvent> appender = new PrivateAppender();
        appender.setContext(context);
        appender.setFile(home.resolve(name + ".log").toString());
        appender.setEncoder(encoder);

        FixedWindowRollingPolicy oneOldFile = new FixedWindowRollingPolicy();
        oneOldFile.setContext(context);
        oneOldFile.setParent(appender);
        oneOldFile.setFileNamePattern(home.toString().replace("%", "\\%") + "/" + name + ".%i.log");
        oneOldFile.setMaxIndex(1);
        oneOldFile.start();
        appender.setRollingPolicy(oneOldFile);

        SizeBasedTriggeringPolicy<ILoggingEvent> atTenMegabytes = new SizeBasedTriggeringPolicy<>();
        atTenMegabytes.setContext(context);
        atTenMegabytes.start();
        appender.setTriggeringPolicy(atTenMegabytes);
        appender.start();
        return appender;
    }

    /** Keeps the file to its owner, after a roll-over too. */
    private static final class PrivateAppender extends RollingFileAppender<ILoggingEvent> {
        @Override
        public void openFile(String name) throws IOException {
            DataFolder.createPrivateFile(Path.of(name));
            super.openFile(name);
        }
    }
}
