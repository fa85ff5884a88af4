/** What every request goes through: the guards, who is calling, their language, and the answer to a failure. */
@NullMarked
package dev.rollbook.doors.web.http;

import org.jspecify.annotations.NullMarked;
