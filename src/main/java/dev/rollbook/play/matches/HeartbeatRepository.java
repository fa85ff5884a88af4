package dev.rollbook.play.matches;

import dev.rollbook.record.store.Rows;

interface HeartbeatRepository extends Rows<Heartbeat, Integer> {}
