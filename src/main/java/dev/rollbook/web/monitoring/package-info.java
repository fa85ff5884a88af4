/** What an operator watches: health, metrics and the access log. */
@NullMarked
package dev.rollbook.web.monitoring;

import org.jspecify.annotations.NullMarked;
