/** The HTTP API under {@code /api/v1}. Programs depend on its routes and fields: add, but never rename. */
@NullMarked
package dev.rollbook.doors.web.api;

import org.jspecify.annotations.NullMarked;
