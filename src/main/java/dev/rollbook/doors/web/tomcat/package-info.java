/** What the servlet API cannot do, done on Tomcat's own classes. */
@NullMarked
package dev.rollbook.doors.web.tomcat;

import org.jspecify.annotations.NullMarked;
