/** The pages that players see. They change things only through the API, so a page can do nothing that it cannot. */
@NullMarked
package dev.rollbook.doors.web.pages;

import org.jspecify.annotations.NullMarked;
