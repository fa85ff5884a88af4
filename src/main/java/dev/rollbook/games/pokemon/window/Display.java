package dev.rollbook.games.pokemon.window;

import java.awt.AWTError;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Whether a window can be shown. Only a call loads AWT. */
public final class Display {

    private static final Logger LOG = LoggerFactory.getLogger(Display.class);

    private Display() {}

    /** Connects to find out, because DISPLAY may name a server that is gone and a JDK may lack its AWT libraries. */
    public static boolean answers() {
        try {
            return GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (HeadlessException | AWTError | LinkageError e) {
            LOG.debug("There is no display", e);
            return false;
        }
    }

    public static boolean hasFontFor(String text) {
        return new Font(Font.DIALOG, Font.PLAIN, 1).canDisplayUpTo(text) < 0;
    }
}
