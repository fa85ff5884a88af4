package dev.rollbook.engine;

/** The reader's language, with Rollbook's messages and those that games bring. */
public interface Words {

    /** {@code ko} or {@code en}. */
    String id();

    boolean has(String key);

    /** The message with {@code {0}}, {@code {1}} and so on filled in. A missing message shows its key and values. */
    String text(String key, Object... values);

    String choose(String korean, String english);
}
