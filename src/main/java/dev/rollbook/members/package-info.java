/** Who may come in over the network: tokens, and the record of what operators did. */
@NullMarked
package dev.rollbook.members;

import org.jspecify.annotations.NullMarked;
