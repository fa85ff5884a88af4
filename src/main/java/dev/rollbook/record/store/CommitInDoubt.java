package dev.rollbook.record.store;

import java.sql.SQLException;

/** A commit or its sync failed. The transaction is stored whole or not at all, but nobody can say which. */
final class CommitInDoubt extends SQLException {

    CommitInDoubt(Exception cause) {
        super(cause.getMessage(), null, cause instanceof SQLException sql ? sql.getErrorCode() : 0, cause);
    }
}
