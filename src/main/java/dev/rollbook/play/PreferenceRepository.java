package dev.rollbook.play;

import dev.rollbook.store.Rows;

interface PreferenceRepository extends Rows<Preference, String> {}
