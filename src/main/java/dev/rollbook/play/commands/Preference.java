package dev.rollbook.play.commands;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

@Entity
@Table(name = "preferences")
public final class Preference {
    @Id
    String name;

    String choice;

    Preference() {}

    Preference(String name, String choice) {
        this.name = name;
        this.choice = choice;
    }
}
