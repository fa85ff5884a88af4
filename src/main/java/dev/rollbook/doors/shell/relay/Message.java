package dev.rollbook.doors.shell.relay;

import java.util.List;

/** One thing that a terminal and its host say to each other. */
record Message(Kind kind, List<String> parts) {

    /** Changes whenever a release changes what the messages mean. It is the first part of HELLO. */
    static final String PROTOCOL = "3";

    enum Kind {
        /** Opens a connection. The host answers with DONE, or with OTHER_RELEASE. */
        HELLO,
        OTHER_RELEASE,

        // The terminal's requests, one at a time. Each ends with the host's DONE.
        RUN,
        PROMPT,
        COMPLETE,
        DONE,

        // The host's, during a request. Each waits for the terminal's YES or NO.
        /** No command starts before its YES, so a terminal that gave none knows that it did not run. */
        MAY_BEGIN,
        OUT,
        QUESTION,
        /** Opens a file of the terminal's, whose size comes with the YES. A NO to these five holds the failure. */
        OPEN,
        READ,
        CREATE,
        WRITE,
        FINISH,
        YES,
        NO,

        // These wait for nothing.
        CLOSE,
        ERR,
        CLEAR,
        /** The command only keeps a server running from here on, so another host may repeat it. */
        SERVING,
        CANCEL,

        /** Never sent: it is what a closed connection reads as. */
        END
    }

    static Message of(Kind kind, String... parts) {
        return new Message(kind, List.of(parts));
    }

    String part(int index) {
        return parts.get(index);
    }

    List<String> from(int index) {
        return parts.subList(index, parts.size());
    }
}
