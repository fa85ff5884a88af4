/** Games, findings and failures in Korean or English. */
@NullMarked
package dev.rollbook.doors.text;

import org.jspecify.annotations.NullMarked;
