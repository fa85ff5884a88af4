/** Games, findings and failures in Korean or English. */
@NullMarked
package dev.rollbook.text;

import org.jspecify.annotations.NullMarked;
