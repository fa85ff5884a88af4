/** Read models and their queries. Every row belongs to one game and follows from that game alone. */
@NullMarked
package dev.rollbook.record.projections;

import org.jspecify.annotations.NullMarked;
