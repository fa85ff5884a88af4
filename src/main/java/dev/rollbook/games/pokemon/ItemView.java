package dev.rollbook.games.pokemon;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.rollbook.games.pokemon.rules.Catalogue;
import dev.rollbook.games.pokemon.rules.Item;
import org.jspecify.annotations.Nullable;

/** {@code game} is left out where the item is shown inside its game. */
public record ItemView(
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long game,
        int id,
        String kind,
        String nameKo,
        String nameEn,
        int power) {

    public static ItemView of(HeldItem held) {
        return new ItemView(held.gameId(), held.itemId(), held.kind(), held.nameKo(), held.nameEn(), held.power());
    }

    static ItemView of(Item item, Catalogue catalogue) {
        Catalogue.Gear gear = catalogue.item(item.kind());
        return new ItemView(null, item.id(), gear.id(), gear.ko(), gear.en(), gear.power());
    }
}
