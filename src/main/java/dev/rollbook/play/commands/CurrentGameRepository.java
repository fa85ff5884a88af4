package dev.rollbook.play.commands;

import dev.rollbook.record.store.Rows;

interface CurrentGameRepository extends Rows<CurrentGame, CurrentGame.Key> {}
