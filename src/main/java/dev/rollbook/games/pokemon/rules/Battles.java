package dev.rollbook.games.pokemon.rules;

import dev.rollbook.engine.Dice;
import dev.rollbook.engine.Lists;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Status;
import dev.rollbook.games.pokemon.rules.AdventureCommand.StartBattle;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AdventureEnded;
import dev.rollbook.games.pokemon.rules.AdventureEvent.AttackMade;
import dev.rollbook.games.pokemon.rules.AdventureEvent.BattleStarted;
import dev.rollbook.games.pokemon.rules.AdventureEvent.ItemWon;
import dev.rollbook.games.pokemon.rules.AdventureEvent.PokemonCaught;
import dev.rollbook.games.pokemon.rules.AdventureEvent.PokemonLost;
import java.util.List;
import java.util.function.Function;

/** How a battle opens, and what one turn brings. */
final class Battles {

    private Battles() {}

    static BattleStarted open(Adventure adventure, StartBattle choice) {
        Catalogue catalogue = adventure.catalogue();
        Pokemon pokemon = owned("pokemon", adventure.pokeball(), Pokemon::id, choice.pokemon());
        String weapon = choice.weapon() == null ? null : owned("weapon", pokemon.weapons(), id -> id, choice.weapon());
        Item item = choice.item() == null ? null : owned("item", adventure.bag(), Item::id, choice.item());
        int weaponPower = weapon == null ? 0 : catalogue.weapon(weapon).power();
        int itemPower = item == null ? 0 : catalogue.item(item.kind()).power();
        Fighter player = rested(catalogue, pokemon, weaponPower + itemPower);
        Fighter wild = rested(catalogue, adventure.wild().get(0), 0);
        return new BattleStarted(adventure.battles() + 1, player, weapon, item, wild);
    }

    static StartBattle firstChoices(Adventure adventure) {
        Pokemon pokemon = adventure.pokeball().get(0);
        String weapon = pokemon.weapons().isEmpty() ? null : pokemon.weapons().get(0);
        Integer item = adventure.bag().isEmpty() ? null : adventure.bag().get(0).id();
        return new StartBattle(pokemon.id(), weapon, item);
    }

    static List<AdventureEvent> turn(Adventure adventure, Battle battle, Dice dice) {
        AttackMade hit = strike(battle, Side.PLAYER, dice);
        if (hit.hpLeft() == 0) {
            List<AdventureEvent> won =
                    List.of(hit, new PokemonCaught(battle.wild().pokemon()), prize(adventure, battle, dice));
            return adventure.wild().size() == 1 ? Lists.with(won, new AdventureEnded(Status.CLEARED)) : won;
        }
        AttackMade reply = strike(battle, Side.WILD, dice);
        if (reply.hpLeft() == 0) {
            List<AdventureEvent> lost =
                    List.of(hit, reply, new PokemonLost(battle.player().pokemon()));
            return adventure.pokeball().size() == 1 ? Lists.with(lost, new AdventureEnded(Status.DEFEATED)) : lost;
        }
        return List.of(hit, reply);
    }

    private static AttackMade strike(Battle battle, Side side, Dice dice) {
        String label = "battle/" + battle.number() + "/" + (battle.turn() + 1) + "/" + side.id();
        int roll = 1 + dice.roll(label, PokemonRules.DIE_SIDES);
        int damage = battle.fighter(side).attack() + roll;
        return new AttackMade(
                side, roll, damage, Math.max(0, battle.opponentOf(side).hp() - damage));
    }

    private static ItemWon prize(Adventure adventure, Battle battle, Dice dice) {
        List<Catalogue.Gear> items = adventure.catalogue().items();
        Catalogue.Gear prize = items.get(dice.roll("battle/" + battle.number() + "/item", items.size()));
        return new ItemWon(new Item(adventure.bag().size() + 1, prize.id()));
    }

    private static Fighter rested(Catalogue catalogue, Pokemon pokemon, int gearPower) {
        Catalogue.Species species = catalogue.species(pokemon.kind());
        return new Fighter(pokemon, species.power() + gearPower, species.hp(), species.hp());
    }

    private static <T> T owned(String what, List<T> things, Function<T, Object> identity, Object wanted) {
        return things.stream()
                .filter(thing -> identity.apply(thing).equals(wanted))
                .findFirst()
                .orElseThrow(() -> new Rejection("not-owned." + what, wanted));
    }
}
