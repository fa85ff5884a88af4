package dev.rollbook.record.projections;

/** A row of a read model. */
public interface ProjectedRow {

    long gameId();
}
