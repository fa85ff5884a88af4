package dev.rollbook.play;

import dev.rollbook.store.Rows;

interface CurrentGameRepository extends Rows<CurrentGame, CurrentGame.Key> {}
