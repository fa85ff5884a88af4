package dev.rollbook.doors.web.pages;

import dev.rollbook.record.projections.ListedGame;

/** A game in a page's table, with its headline in the reader's language. */
public record GameLine(ListedGame game, String headline) {}
