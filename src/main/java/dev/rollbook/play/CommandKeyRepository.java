package dev.rollbook.play;

import dev.rollbook.store.Rows;

interface CommandKeyRepository extends Rows<CommandKey, CommandKey.Key> {}
