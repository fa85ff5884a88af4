/** What an operator watches: health, metrics and the access log. */
@NullMarked
package dev.rollbook.doors.web.monitoring;

import org.jspecify.annotations.NullMarked;
