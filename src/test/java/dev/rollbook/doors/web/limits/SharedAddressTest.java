package dev.rollbook.doors.web.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.doors.web.http.Client;
import dev.rollbook.engine.Rejection;
import org.junit.jupiter.api.Test;

/** More players gain a greedy client little, and cost its neighbour little. */
class SharedAddressTest {
    private static final Client POLITE = new Client("room", "polite");

    @Test
    void whenAnAddressHasUsedItsShareEachClientGoesOnAtATenth() {
        Allowance allowance = new Allowance("limit.storage", 1, 1000, 2);
        allowance.charge(new Client("room", "first"), 5000);

        allowance.check(POLITE);
        allowance.charge(POLITE, 50);
        allowance.check(POLITE);
        allowance.charge(POLITE, 300);

        assertThatThrownBy(() -> allowance.check(POLITE)).hasMessageStartingWith("limit.storage [2,");
        allowance.check(new Client("elsewhere", "other"));
    }

    @Test
    void aFullAddressStillGivesEachPlayerWhatIsAssured() {
        Places places = new Places(new Places.Bounds(1, 4, 4, 4, 100), () -> new Rejection("limit.waiting"));
        Places.Held greedy = places.take(new Client("room", "greedy"), 4);

        places.take(POLITE, 1);
        assertThatThrownBy(() -> places.take(POLITE, 1)).isInstanceOf(Rejection.class);
        assertThatThrownBy(() -> places.take(new Client("room", "room"), 1)).isInstanceOf(Rejection.class);

        greedy.close();
        greedy.close();
        assertThat(places.taken()).isEqualTo(1);
    }
}
