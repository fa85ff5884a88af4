package dev.rollbook.games.pokemon.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Status;
import dev.rollbook.games.pokemon.rules.AdventureState;
import dev.rollbook.games.pokemon.rules.Battle;
import dev.rollbook.games.pokemon.rules.PokemonRules;
import dev.rollbook.record.journal.Games;
import dev.rollbook.record.journal.Player;
import dev.rollbook.testing.TestStore;
import java.awt.AWTException;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("display")
class BattleWindowTest {

    @TempDir
    static Path home;

    static TestStore store;
    Player player;
    long game;
    CompletableFuture<Void> closed;
    BattleWindows windows;

    @BeforeAll
    static void openStore() {
        store = TestStore.in(home);
    }

    @AfterAll
    static void closeStore() {
        store.close();
    }

    @BeforeEach
    void setOut() {
        player = store.player("pobi");
        game = store.adventure(player, "forest", "42").number();
    }

    @AfterEach
    void closeWindow() {
        windows().close();
    }

    @Test
    void showsBothPokemonAndFollowsMovesMadeElsewhere() {
        store.attack(player, game);
        open(Language.KO);
        assertThat(read(JLabel.class, JLabel::getText)).contains("이상해씨다", "이상해씨 빌런");
        assertThat(read(JButton.class, JButton::getText)).contains("공격");
        awaitStoredHp();

        store.attack(player, game);
        awaitStoredHp();
        assertThat(log()).contains("1번째 대결");
    }

    @Test
    void aDoubleClickOfTheMouseAttacksOnce() throws AWTException {
        store.attack(player, game);
        open(Language.EN);
        Robot mouse = new Robot();
        JButton button = onSwing(() -> frame().getRootPane().getDefaultButton());
        AtomicInteger releases = new AtomicInteger();
        button.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                releases.incrementAndGet();
            }
        });
        await().until(() -> {
            Point corner = onSwing(button::getLocationOnScreen);
            mouse.mouseMove(corner.x + 20, corner.y + 20);
            return onSwing(button.getModel()::isRollover);
        });
        for (int click = 0; click < 2; click++) {
            mouse.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            mouse.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
            mouse.delay(60);
        }
        await().until(() -> releases.get() == 2);
        closeAsAPersonDoes();
        assertThat(state().step()).isEqualTo(2);
    }

    @Test
    void twoPressesOnOneSceneAttackOnce() {
        store.attack(player, game);
        open(Language.EN);
        press(2);
        closeAsAPersonDoes();
        assertThat(state().step()).isEqualTo(2);
    }

    @Test
    void closingInMidBattleLosesNothing() {
        store.attack(player, game);
        open(Language.EN);
        press(1);
        closeAsAPersonDoes();
        open(Language.EN);
        assertThat(battle().turn()).isEqualTo(2);
        awaitStoredHp();
    }

    @Test
    void startsABattleWithWhatWasChosen() {
        open(Language.EN);
        onSwing(() -> {
            all(frame(), JComboBox.class).toList().get(1).setSelectedItem("2. none");
            return true;
        });
        press(1);
        await().until(() -> state().openBattle().isPresent());
        assertThat(battle().weapon()).isNull();
    }

    @Test
    void playsToTheEndAndShowsTheReceipt() {
        open(Language.EN);
        while (!state().isOver()) {
            String before = log();
            press(1);
            await().pollInterval(Duration.ofMillis(10)).until(() -> !log().equals(before));
        }
        assertThat(state().status()).isEqualTo(Status.CLEARED);
        assertThat(log())
                .contains(
                        "Congratulations!", store.get(Games.class).record(game).receipt());
        press(1);
        assertThat(closed).succeedsWithin(Duration.ofSeconds(20));
    }

    private void open(Language language) {
        closed = windows().open(player, game, language);
    }

    private void closeAsAPersonDoes() {
        onSwing(() -> {
            frame().dispatchEvent(new WindowEvent(frame(), WindowEvent.WINDOW_CLOSING));
            return true;
        });
        assertThat(closed).succeedsWithin(Duration.ofSeconds(20));
    }

    private void awaitStoredHp() {
        await().untilAsserted(() -> assertThat(read(JProgressBar.class, JProgressBar::getValue))
                .containsExactly(battle().player().hp(), battle().wild().hp()));
    }

    private AdventureState state() {
        return store.get(Games.class).load(game).as(PokemonRules.V1).state();
    }

    private Battle battle() {
        return state().openBattle().orElseThrow();
    }

    private static void press(int times) {
        onSwing(() -> {
            JButton button = frame().getRootPane().getDefaultButton();
            IntStream.range(0, times).forEach(time -> button.doClick(0));
            return true;
        });
    }

    private static String log() {
        return read(BattleLog.class, BattleLog::getText).get(0);
    }

    private static <C, T> List<T> read(Class<C> type, Function<C, T> value) {
        return onSwing(() -> all(frame(), type).map(value).toList());
    }

    private static BattleFrame frame() {
        return (BattleFrame) Arrays.stream(Frame.getFrames())
                .filter(Frame::isShowing)
                .findFirst()
                .orElseThrow();
    }

    private static <C> Stream<C> all(Container parent, Class<C> type) {
        Stream<C> inside = Arrays.stream(parent.getComponents()).flatMap(child -> all((Container) child, type));
        return type.isInstance(parent) ? Stream.concat(Stream.of(type.cast(parent)), inside) : inside;
    }

    private static <T> T onSwing(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, SwingUtilities::invokeLater).join();
    }

    private BattleWindows windows() {
        if (windows == null) {
            windows = store.get(BattleWindows.class);
        }
        return windows;
    }
}
