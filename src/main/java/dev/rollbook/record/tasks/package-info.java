/** The durable queue of work that stored moves set off. */
@NullMarked
package dev.rollbook.record.tasks;

import org.jspecify.annotations.NullMarked;
