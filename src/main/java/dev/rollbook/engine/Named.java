package dev.rollbook.engine;

/** Anything with a name in Korean and in English. */
public interface Named {

    String ko();

    String en();
}
