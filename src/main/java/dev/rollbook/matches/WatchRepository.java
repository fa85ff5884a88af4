package dev.rollbook.matches;

import dev.rollbook.store.Rows;

interface WatchRepository extends Rows<Watch, Integer> {}
