package dev.rollbook.play.commands;

import dev.rollbook.record.store.Rows;

interface PreferenceRepository extends Rows<Preference, String> {}
