/** New games that go on from others. */
@NullMarked
package dev.rollbook.play.forks;

import org.jspecify.annotations.NullMarked;
