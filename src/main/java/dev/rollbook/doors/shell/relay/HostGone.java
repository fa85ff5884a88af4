package dev.rollbook.doors.shell.relay;

/** The host ended before it had answered a request. */
final class HostGone extends RuntimeException {

    private final boolean inDoubt;

    HostGone(boolean inDoubt) {
        this.inDoubt = inDoubt;
    }

    /** Whether a command had begun, and so may have been stored. Any other request can be made again. */
    boolean inDoubt() {
        return inDoubt;
    }
}
