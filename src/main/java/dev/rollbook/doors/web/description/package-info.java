/** The OpenAPI document at {@code /v3/api-docs}. */
@NullMarked
package dev.rollbook.doors.web.description;

import org.jspecify.annotations.NullMarked;
