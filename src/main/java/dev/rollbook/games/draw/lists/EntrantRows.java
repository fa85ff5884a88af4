package dev.rollbook.games.draw.lists;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Characters;
import dev.rollbook.engine.Rejection;
import dev.rollbook.engine.Words;
import dev.rollbook.games.draw.lists.ListPreview.ListedEntrant;
import dev.rollbook.games.draw.lists.ListPreview.RowProblem;
import dev.rollbook.games.draw.rules.Entrants;
import dev.rollbook.games.draw.rules.Entry;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the rows under a header into entrants, and notes what is wrong with any. */
final class EntrantRows {

    private static final int MOST_PROBLEMS = 20;

    /** Not "1.000", which is a thousand to some and one to others. */
    private static final Pattern COUNT = Pattern.compile(
            "\\+?(\\d{1,7}|[1-9]\\d{0,2}([, '’]\\d{3}){1,2}|1\\.000\\.000)(?:[.,]0{1,2}|\\.0{4,})? ?(?:장|매|개)?");

    /** As a spreadsheet writes a cell of that format. */
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(\\.\\d{1,15})?[Ee]\\+0\\d");

    final List<ListedEntrant> entrants = new ArrayList<>();
    final List<RowProblem> problems = new ArrayList<>();
    final List<Integer> skipped = new ArrayList<>();

    private final List<Integer> names;
    private final String joiner;
    private final int tickets;
    private final Words words;

    EntrantRows(List<Integer> names, String joiner, int tickets, Words words) {
        this.names = names;
        this.joiner = joiner;
        this.tickets = tickets;
        this.words = words;
    }

    void add(Row row) {
        String name =
                names.stream().map(row::cell).filter(part -> !part.isEmpty()).collect(joining(joiner));
        String count = tickets == Columns.NONE ? "" : row.cell(tickets);
        try {
            if (name.isEmpty() && count.isEmpty() && isNote(row)) {
                skipped.add(row.number());
            } else if (name.indexOf('\uFFFD') >= 0) {
                throw new Rejection("draw.list.garbled", Characters.excerpt(name));
            } else {
                NamedEntrant entrant = new NamedEntrant(name, count.isEmpty() ? 1 : ticketsIn(count));
                entrants.add(new ListedEntrant(row.number(), entrant.name(), entrant.tickets()));
            }
        } catch (Rejection e) {
            if (problems.size() < MOST_PROBLEMS) {
                String cause =
                        words.text(e.reason().code(), e.reason().details().toArray());
                problems.add(new RowProblem(row.number(), words.text("draw.list.row", row.number(), cause)));
            }
        }
        if (entrants.size() > Entrants.MAX_COUNT) {
            throw new Rejection("draw.too-many-entrants", Entrants.MAX_COUNT);
        }
    }

    /** A numbered line that nobody filled in, or a note under the table. */
    private static boolean isNote(Row row) {
        return row.filled() == 1 && !row.cell(0).isEmpty() && !row.cell(0).contains("@");
    }

    private static int ticketsIn(String cell) {
        String digits = Characters.plainDigits(cell);
        Matcher count = COUNT.matcher(
                SCIENTIFIC.matcher(digits).matches()
                        ? new BigDecimal(digits).stripTrailingZeros().toPlainString()
                        : digits);
        if (!count.matches()) {
            throw new Rejection("draw.bad-tickets", Characters.excerpt(cell), Entry.MAX_TICKETS);
        }
        return Integer.parseInt(count.group(1).replaceAll("\\D", ""));
    }
}
