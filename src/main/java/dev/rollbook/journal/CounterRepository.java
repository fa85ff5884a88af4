package dev.rollbook.journal;

import dev.rollbook.store.Rows;

interface CounterRepository extends Rows<Counter, String> {}
