package dev.rollbook.games.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.games.draw.lists.Alike;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlikeTest {

    @ParameterizedTest
    @CsvSource({
        "Mira Kim, mira kim, 1",
        "Mira Kim, MIRAKIM, 1",
        "Ian Berg, ian berg, 1",
        "Нина, НИНА, 1",
        "Ian, lan, 1",
        "Marnie, Mamie, 1",
        "Eve, Еve, 1",
        "Mira, Mina, 0"
    })
    void namesAreAlikeInAnyCaseSpacingOrScript(String one, String other, int groups) {
        assertThat(Alike.among(Stream.of(new Alike.NumberedName(1, one), new Alike.NumberedName(2, other))))
                .hasSize(groups);
    }
}
