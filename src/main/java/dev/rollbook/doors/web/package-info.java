/** The web server: a second Spring context, above the core, that starts only when it is asked for. */
@NullMarked
package dev.rollbook.doors.web;

import org.jspecify.annotations.NullMarked;
