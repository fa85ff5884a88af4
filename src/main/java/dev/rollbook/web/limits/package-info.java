/** Keeps one client from taking the server from the others. docs/web.md lists the limits. */
@NullMarked
package dev.rollbook.web.limits;

import org.jspecify.annotations.NullMarked;
