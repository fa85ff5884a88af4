/** New games that go on from others. */
@NullMarked
package dev.rollbook.forks;

import org.jspecify.annotations.NullMarked;
