package dev.rollbook.doors.web.limits;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rollbook.doors.text.Language;
import dev.rollbook.doors.web.Chores;
import dev.rollbook.doors.web.WebSettings;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.Client;
import dev.rollbook.play.commands.Announcements;
import dev.rollbook.record.store.ProcessorTime;
import dev.rollbook.testing.WithStore;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.BeanUtils;
import org.springframework.test.util.ReflectionTestUtils;

class TicketTest extends WithStore {

    @Test
    void aRequestPaysForItsWriteThoughAnotherThreadRanIt() {
        WebSettings settings = WebSettings.from(Map.of(), WebSettings.LOOPBACK, 0, Language.EN);
        try (Chores chores = BeanUtils.instantiateClass(Chores.class);
                Limits limits = new Limits(settings, store.get(Announcements.class), chores)) {
            Caller caller = new Caller(ash, null, null);
            Ticket ticket = new Ticket(limits, Client.of("room", caller), caller, true);
            ticket.askForTurn().join();
            ticket.checkCosts();

            Runnable end = ticket.begin();
            // As the store does once the thread whose turn it was has run this one's write.
            ReflectionTestUtils.invokeMethod(
                    ProcessorTime.class, "charge", Duration.ofMinutes(1).toNanos());
            end.run();

            assertThatThrownBy(ticket::checkCosts).hasMessageStartingWith("limit.work");
        }
    }
}
