package dev.rollbook.doors.web.pages;

import dev.rollbook.doors.views.Json;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Finds the frames that a page already has, so that what it fetches after a move does not grow with the game. It goes
 * by their content, since an earlier frame changes when a secret comes out or a name is erased.
 *
 * @param count how many frames, from the first on, the page has as they are now
 * @param mark stands for all frames but the last, which may still grow
 */
record KeptFrames(int count, String mark) {

    /** {@code have} is the mark of the page's last answer. */
    static KeptFrames among(List<?> frames, @Nullable String have) {
        CRC32C checksum = new CRC32C();
        int count = 0;
        String mark = "";
        for (int n = 1; n < frames.size(); n++) {
            checksum.update(Json.MAPPER.writeValueAsBytes(frames.get(n - 1)));
            mark = n + "-" + checksum.getValue();
            count = mark.equals(have) ? n : count;
        }
        return new KeptFrames(count, mark);
    }

    <T> List<T> leftOutOf(List<T> all) {
        return all.subList(count, all.size());
    }
}
