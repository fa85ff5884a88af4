package dev.rollbook.record.journal;

import org.jspecify.annotations.Nullable;

/**
 * A person's name, which lies beside the journal so that it can be forgotten. The journal holds only its entry.
 *
 * @param entry the hash of the salt and the name
 * @param salt null once the name is forgotten, so that no guess can be held against the entry
 */
public record KeptName(
        String entry, @Nullable String salt, @Nullable String name) {

    /** Without its salt, a name could be anyone's. */
    public KeptName {
        if (salt == null || name == null) {
            salt = null;
            name = null;
        }
    }

    public static KeptName of(String salt, String name) {
        return new KeptName(Chain.of("rollbook-entry-1", salt, name), salt, name);
    }

    public static KeptName forgotten(String entry) {
        return new KeptName(entry, null, null);
    }

    public boolean isForgotten() {
        return name == null;
    }

    /** Whether it has a name that is not the one which was hashed. */
    public boolean isEdited() {
        return salt != null && name != null && !of(salt, name).equals(this);
    }
}
