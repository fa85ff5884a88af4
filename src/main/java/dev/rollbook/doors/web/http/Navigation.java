package dev.rollbook.doors.web.http;

import dev.rollbook.doors.text.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The games that the frame of every page lists. */
public interface Navigation {
    List<?> all(Language language);

    /** Null for a game whose plug-in is gone. */
    @Nullable
    Object find(String type, Language language);

    /** The game whose own page has this address. */
    @Nullable
    Object at(String path, Language language);
}
