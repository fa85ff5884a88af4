package dev.rollbook.record.tasks;

import dev.rollbook.record.store.Rows;
import java.util.UUID;

interface TaskRepository extends Rows<Task, UUID> {}
