package dev.rollbook.games.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rollbook.doors.text.Language;
import dev.rollbook.engine.Rejection;
import dev.rollbook.games.draw.lists.ListChoices;
import dev.rollbook.games.draw.lists.ListPreview;
import dev.rollbook.games.draw.lists.ListReader;
import dev.rollbook.testing.Jar;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListReaderTest {

    private static final ListChoices UNSAID = new ListChoices(null, null, null, null, null);
    private static final String THREE = "김민준 2, Zoë Müller 1, O'Neil, Ann 3";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Tickets\n김민준,2\nZoë Müller,1\n\"O'Neil, Ann\",3\n",
                "\uFEFFName;Tickets\r\n김민준;2\r\nZoë Müller;\r\nO'Neil, Ann;3",
                "sep=;\nName;Tickets\n김민준;2,0\nZoë Müller;1\nO'Neil, Ann;3",
                "응모권 수\t이메일\t성명\n2장\ta@example.org\t 김민준 \n\n１\t\tZoe\u0308  Müller\n3\t\tO'Neil, Ann\n",
                "Winter raffle,,\n,,\nNo.,Full name,Tickets\n1,김민준,2\n2,Zoë Müller,1\n3,\"O'Neil, Ann\",3\n4,,\n,Total,6\n",
                "```csv\nName,Tickets\n김민준,2E+00\nZoë Müller,1.00E+00\n\"O'Neil, Ann\",3\n```\n",
                "| Name | Tickets |\n|:---|---:|\n| 김민준 | 2 |\n| Zoë Müller | 1 |\n| O'Neil, Ann | 3 |\n",
                "First name|Last name|Entries\r김민준||2\rZoë|Müller|1\rO'Neil,|Ann|3\r"
            })
    void aListIsTheSameHoweverItWasSaved(String text) {
        assertThat(entrants(read(text.getBytes(UTF_8)))).isEqualTo(THREE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "x-windows-949", "UTF-16", "x-UTF-16LE-BOM"})
    void koreanIsReadInEachEncoding(String encoding) {
        byte[] file = "이름,응모권\n김민준,2\n이서연,1\n박똠방,3\n".getBytes(Charset.forName(encoding));
        assertThat(entrants(read(file))).isEqualTo("김민준 2, 이서연 1, 박똠방 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ann", "Name,Tickets\nAnn,2\nBo,1\n", "Ann Smith\r\nThe other one\r\n", "Zoë\nAnn\n"})
    void whatIsSoundUtf8IsSaidToBeThat(String text) {
        assertThat(read(text.getBytes(UTF_8)).encoding()).isEqualTo("UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void englishInUtf16WithoutAMarkIsNotTakenForAscii(String encoding) {
        assertThat(entrants(read("Name,Tickets\nAnn,2\nBo,1\n".getBytes(Charset.forName(encoding)))))
                .isEqualTo("Ann 2, Bo 1");
    }

    @Test
    void oneAccentAmongEnglishProseIsStillUtf8() {
        String file = "Name,Comment\nZoë,\n"
                + "Ann,I want to win the bike and the mug for the kids in the morning\n".repeat(20);
        assertThat(entrants(read(file.getBytes(UTF_8)))).startsWith("Zoë 1, Ann 1");
    }

    @Test
    void pastedNamesNeedNoHeader() {
        assertThat(entrants(read("Ann\n\nO'Neil, Ann\nBo\n".getBytes(UTF_8)))).isEqualTo("Ann 1, O'Neil, Ann 1, Bo 1");
        assertThat(entrants(read("Ann, Bo, 민준".getBytes(UTF_8)))).isEqualTo("Ann 1, Bo 1, 민준 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. Ann\n2.민준\n3) 50 Cent\n4.\n총 3명",
                "- Ann\n- 민준\n• 50 Cent",
                "Name\n-----\nAnn\n민준\n50 Cent\nTotal: 3",
                "```\nAnn\n민준\n50 Cent\n```"
            })
    void aListFromAChatIsReadWithoutItsMarks(String text) {
        assertThat(entrants(read(text.getBytes(UTF_8)))).isEqualTo("Ann 1, 민준 1, 50 Cent 1");
    }

    @Test
    void theSheetWithAListIsFoundAndTwoAreAQuestion() throws IOException {
        String list = Workbooks.rows("Raffle", "", "Name,Tickets", "Ann,2.0", "Bo,1");
        assertThat(entrants(read(Workbooks.of(Map.of("About", Workbooks.rows("Hello"), "List", list)))))
                .isEqualTo("Ann 2, Bo 1");

        byte[] two = Workbooks.of(Map.of("A", list, "B", Workbooks.rows("Name", "Bo")));
        assertThat(read(two).question()).isEqualTo("sheet");
        assertThat(entrants(ListReader.read(two, UNSAID.with("sheet", "b"), Language.EN)))
                .isEqualTo("Bo 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ann,Red/Bo,Blue             | column
            Name,Name/Ann,Bo            | column
            Email,Tickets/a@b.example,2 | column
            Ann,3/Bo,5                  | tickets
            Name,Ticket no./Ann,1042    | tickets
            """)
    void whatCouldMeanTwoThingsIsAsked(String rows, String question) {
        ListPreview list = read(rows.replace('/', '\n').getBytes(UTF_8));
        assertThat(list.question()).isEqualTo(question);
        assertThat(list.entrants()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "1.5", "1.000", "two", "1000001", "1e3", "1.5E+00", "#N/A"})
    void aBadTicketCountNamesItsRowAndAddsNobody(String count) {
        ListPreview list = read(("Name;Tickets\nAnn;2\n\nBo;" + count).getBytes(UTF_8));
        assertThat(list.entrants()).isEmpty();
        assertThat(list.problems())
                .singleElement()
                .satisfies(problem ->
                        assertThat(problem.message()).startsWith("Row 4").contains(count));
    }

    /** This JVM's heap is too large to show it. */
    @Test
    @Tag("slow")
    void filesPastTheLimitsAreRefusedAndTheLargestIsReadInASmallHeap(@TempDir Path folder) throws IOException {
        String cell = "<c t='inlineStr'><is><t>Ann</t></is></c>";
        List<Map.Entry<byte[], String>> files = List.of(
                Map.entry(Workbooks.of(Map.of("Bomb", " ".repeat(1 << 20)), 1024), "draw.list.workbook-too-large"),
                Map.entry(
                        Workbooks.of(Map.of("Rows", "<row>" + cell.repeat(100) + "</row>"), 100_000),
                        "draw.list.workbook-too-large"),
                Map.entry(
                        Workbooks.of(Map.of("Wide", "<row r='1'><c r='XFD1'><v>1</v></c></row>"), 100_000),
                        "draw.list.workbook-too-large"),
                Map.entry(
                        Workbooks.of(Map.of("Padded", "<row r='1'><c r='ZZ1'><v>1</v></c></row>"), 50_000),
                        "draw.list.too-many-cells"),
                Map.entry(new byte[ListReader.MAX_BYTES + 1], "draw.list.too-large"),
                Map.entry(",".repeat(ListReader.MAX_BYTES).getBytes(UTF_8), "draw.list.too-many-cells"),
                Map.entry(
                        "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s\n".repeat(52_000).getBytes(UTF_8),
                        "draw.too-many-entrants"),
                Map.entry("Ann\n".repeat(50_001).getBytes(UTF_8), "draw.too-many-entrants"),
                Map.entry(("\"" + "a".repeat(ListReader.MAX_BYTES - 1)).getBytes(UTF_8), "draw.list.open-quote"),
                Map.entry("(".repeat(ListReader.MAX_BYTES).getBytes(UTF_8), "0"),
                Map.entry(
                        IntStream.range(0, 50_000)
                                .mapToObj(n -> "가".repeat(55) + n + ",1,a,b,c,d,e,f,g,h,i,j,k,l,m,n\n")
                                .collect(joining("", "Name,Tickets\n", ""))
                                .getBytes(UTF_8),
                        "50000"));
        List<String> command = new ArrayList<>(
                List.of(Jar.JAVA, "-Xmx200m", "-cp", System.getProperty("java.class.path"), ReadEach.class.getName()));
        for (var file : files) {
            command.add(Files.write(folder.resolve("list" + command.size()), file.getKey())
                    .toString());
        }

        assertThat(Jar.finish(new ProcessBuilder(command), "").succeeded().out().lines())
                .isEqualTo(files.stream().map(Map.Entry::getValue).toList());
    }

    /** Prints how many entrants each file has, or why it is refused. */
    static final class ReadEach {

        private ReadEach() {}

        public static void main(String[] files) throws IOException {
            for (String file : files) {
                try {
                    System.out.println(ListReader.read(Files.readAllBytes(Path.of(file)), UNSAID, Language.EN)
                            .entrants()
                            .size());
                } catch (Rejection e) {
                    System.out.println(e.reason().code());
                }
            }
        }
    }

    private static ListPreview read(byte[] file) {
        return ListReader.read(file, UNSAID, Language.EN);
    }

    private static String entrants(ListPreview list) {
        assertThat(list.problems()).isEmpty();
        return list.entrants().stream()
                .map(entrant -> entrant.name() + " " + entrant.tickets())
                .collect(joining(", "));
    }
}
