package dev.rollbook.doors.web.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.web.http.Client;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RequestQueueTest {
    private static final Client GREEDY = new Client("room", "greedy");
    private static final Client POLITE = new Client("room", "polite");

    private long now;
    private final RequestQueue turns = new RequestQueue(() -> now);

    @Test
    void aClientWaitsBehindItselfAndItsNeighbourDoesNot() {
        List<RequestQueue.Turn> many = ask(GREEDY, 10);

        assertThat(begun(many)).isEqualTo(RequestQueue.FOR_A_CLIENT);
        assertThat(turns.ask(POLITE).begun).isCompleted();

        turns.end(many.get(0), Duration.ZERO);
        assertThat(begun(many)).isEqualTo(RequestQueue.FOR_A_CLIENT + 1);
    }

    @Test
    void aLongLineRestsAfterHeavyWorkAndAShortOneDoesNot() {
        List<RequestQueue.Turn> many = ask(GREEDY, 10);
        List<RequestQueue.Turn> few = ask(POLITE, 3);

        turns.end(many.get(0), Duration.ofMillis(100));
        turns.end(few.get(0), Duration.ofMillis(100));
        assertThat(List.of(begun(many), begun(few))).containsExactly(2L, 3L);

        pass(Duration.ofMillis(300));
        assertThat(begun(many)).isEqualTo(3);
    }

    @Test
    void aFullAddressTakesItsLinesInRotationAndLeavesRoomForOthers() {
        List<List<RequestQueue.Turn>> lines = IntStream.range(0, RequestQueue.FOR_AN_ADDRESS / 2)
                .mapToObj(i -> ask(new Client("room", "greedy " + i), 50))
                .toList();
        RequestQueue.Turn polite = turns.ask(POLITE);
        assertThat(polite.begun).isNotDone();
        assertThat(turns.ask(new Client("elsewhere", "other")).begun).isCompleted();

        lines.forEach(line -> turns.end(line.get(0), Duration.ZERO));
        turns.end(lines.get(0).get(1), Duration.ZERO);

        assertThat(polite.begun).isCompleted();
    }

    @Test
    void stuckRequestsHoldUpOnlyTheirOwnLinesWhichAreRefusedInTheEnd() {
        List<RequestQueue.Turn> third = IntStream.range(0, RequestQueue.IN_ALL / 2)
                .mapToObj(i -> ask(new Client("address " + i, "slow " + i), 3).get(2))
                .toList();
        RequestQueue.Turn polite = turns.ask(POLITE);
        assertThat(polite.begun).isNotDone();

        pass(RequestQueue.STUCK.plusMillis(1));
        assertThat(polite.begun).isCompleted();
        assertThat(third).noneMatch(turn -> turn.begun.isDone());

        pass(RequestQueue.LONGEST_WAIT);
        assertThat(third).allMatch(turn -> turn.begun.isCompletedExceptionally());
    }

    @Test
    void aRoomThatIsArrivingDoesNotWaitBehindEachOfThoseWhoAreIn() {
        List<RequestQueue.Turn> seated = IntStream.range(0, 60)
                .mapToObj(seat -> turns.ask(new Client("room", "seat " + seat)))
                .toList();
        List<RequestQueue.Turn> arriving = ask(new Client("room", "room reading"), 2);

        seated.subList(0, 2).forEach(turn -> turns.end(turn, Duration.ZERO));

        assertThat(begun(arriving)).isEqualTo(2);
    }

    @Test
    void clientsWithMoreHeavyWorkToComeRestAndRunOneAtATime() {
        List<RequestQueue.Turn> one = ask(GREEDY, 3);
        List<RequestQueue.Turn> other = ask(new Client("room", "accomplice"), 3);

        Stream.of(one.get(0), other.get(0), one.get(1), other.get(1))
                .forEach(turn -> turns.end(turn, RequestQueue.HEAVY.multipliedBy(2)));

        assertThat(begun(List.of(one.get(2), other.get(2)))).isZero();
        assertThat(turns.ask(POLITE).begun).isCompleted();
        pass(Duration.ofSeconds(2));
        assertThat(begun(List.of(one.get(2), other.get(2)))).isOne();
    }

    private List<RequestQueue.Turn> ask(Client client, int times) {
        return Stream.generate(() -> turns.ask(client)).limit(times).toList();
    }

    private void pass(Duration time) {
        now += time.toNanos();
        turns.tick();
    }

    private static long begun(List<RequestQueue.Turn> asked) {
        return asked.stream().filter(turn -> turn.begun.isDone()).count();
    }
}
