package dev.rollbook.games.draw.lists;

import static java.util.stream.Collectors.joining;

import dev.rollbook.engine.Names;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What people call their columns, in Korean and in English, and which row is therefore the header. */
final class Headings {

    static final Pattern NAME =
            Pattern.compile("(full|your|member|entrant|participant|attendee|player|student|customer)?s?names?"
                    + "|(참가자|참여자|응모자|신청자|참석자|회원|학생|고객)?(이름|성명|성함)(을.*)?|(참가자|참여자|응모자|신청자|회원|학생|고객)명");
    static final Pattern OTHER_NAME =
            Pattern.compile("(nick|display|user|screen)names?|(entrant|participant|attendee|member|player)s?"
                    + "|닉네임|별명|(참가자|참여자|응모자|신청자|참석자)(명단)?|명단");
    static final Pattern GIVEN_NAME = Pattern.compile("(first|given|fore)name");
    static final Pattern FAMILY_NAME = Pattern.compile("(last|family|sur)name");
    static final Pattern KOREAN_FAMILY_NAME = Pattern.compile("성");
    static final Pattern TICKETS =
            Pattern.compile("(numberof|noof|raffle|howmany)?(tickets|entries|chances)|ticket(count|qty|quantity)"
                    + "|(응모권|추첨권|경품권|티켓)(수|개수|갯수|수량|장수|매수)?|응모(수|횟수)|장수|매수");

    /** It may count tickets, or be a ticket's number or a price. The organiser is asked. */
    static final Pattern PERHAPS_TICKETS =
            Pattern.compile(".*(ticket|entries|응모권|추첨권|티켓).*|quantity|qty|count|weight|수량|개수|가중치");

    static final Pattern TOTAL = Pattern.compile("(grand)?total|sum|합계|총계|총합|계");

    static final Pattern TOTAL_WITH_COUNT = Pattern.compile("(" + TOTAL + "|총)\\d+명?");

    static final Pattern NEITHER =
            Pattern.compile("e?mail(address)?|phone(number)?|timestamp|이메일(주소)?|연락처|전화번호|타임스탬프|번호|순번");
    private static final Pattern KNOWN =
            Pattern.compile(Stream.of(NAME, OTHER_NAME, GIVEN_NAME, FAMILY_NAME, TICKETS, NEITHER)
                    .map(Pattern::pattern)
                    .collect(joining("|")));

    private static final Pattern NOT_PART = Pattern.compile("\\(.*?\\)|\\[.*?]|^\\d+[.)]|[^\\p{L}\\p{N}]");
    private static final int ROWS_SEARCHED = 20;
    private static final int MOST_TITLE_ROWS = 5;
    private static final int LONGEST = 100;

    private Headings() {}

    static boolean is(Pattern kind, String cell) {
        return cell.length() <= LONGEST && kind.matcher(key(cell)).matches();
    }

    /** The columns with such a heading. */
    static List<Integer> in(Row header, Predicate<String> isWanted) {
        return IntStream.range(0, header.cells().size())
                .filter(column -> isWanted.test(header.cell(column)))
                .boxed()
                .toList();
    }

    static boolean areSame(String one, String other) {
        return !one.isEmpty() && one.equalsIgnoreCase(Names.tidy(other));
    }

    /** The index of the header among the rows, or -1. A title can read like a heading, so a row just below it wins. */
    static int find(List<Row> rows, ListChoices choices) {
        if (Boolean.FALSE.equals(choices.header())) {
            return -1;
        }
        int found = -1;
        for (int at = 0; at < Math.min(rows.size(), ROWS_SEARCHED); at++) {
            boolean follows = found < 0 || (rows.get(found).filled() == 1 && at - found <= MOST_TITLE_ROWS);
            if (follows && hasAHeading(rows, at, choices) && hasOnlyTitlesAbove(rows, at)) {
                found = found < 0 || at == found + 1 || rows.get(at).filled() > 1 ? at : found;
            }
        }
        return found < 0 && Boolean.TRUE.equals(choices.header()) ? firstOfFullWidth(rows) : found;
    }

    /** A word that comes again in the next rows, as "Member" would in a column of roles, is no heading. */
    private static boolean hasAHeading(List<Row> rows, int at, ListChoices choices) {
        Row row = rows.get(at);
        List<String> chosen = Stream.of(choices.column(), choices.tickets())
                .filter(choice -> choice != null && !choice.strip().matches("[0-9A-Za-z]|[0-9]+"))
                .toList();
        return in(row, cell -> is(KNOWN, cell) || chosen.stream().anyMatch(choice -> areSame(cell, choice))).stream()
                .anyMatch(column -> rows.stream()
                        .skip(at + 1L)
                        .limit(ROWS_SEARCHED)
                        .noneMatch(below -> below.cell(column).equals(row.cell(column))
                                && !below.cells().equals(row.cells())));
    }

    private static boolean hasOnlyTitlesAbove(List<Row> rows, int at) {
        long width = rows.get(at).filled();
        return at <= MOST_TITLE_ROWS || (width > 1 && rows.stream().limit(at).allMatch(row -> row.filled() < width));
    }

    private static int firstOfFullWidth(List<Row> rows) {
        List<Long> widths = rows.stream().limit(ROWS_SEARCHED).map(Row::filled).toList();
        return widths.isEmpty() ? -1 : widths.indexOf(Collections.max(widths));
    }

    private static String key(String cell) {
        return NOT_PART.matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
                .replaceAll("");
    }
}
