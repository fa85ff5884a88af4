package dev.rollbook.play.commands;

import dev.rollbook.record.store.Rows;

interface CommandKeyRepository extends Rows<CommandKey, CommandKey.Key> {}
