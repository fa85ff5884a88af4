package dev.rollbook.games.draw.lists;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was read from a file. If it has a question or a problem, it has no entrants.
 *
 * @param encoding null for a workbook
 * @param header whether a row of headings was found
 * @param column the number of the column of names, or of the first of them
 * @param joined the numbers of the further columns that make up a name
 * @param question what has to be chosen first: {@code sheet}, {@code column} or {@code tickets}
 * @param skipped the rows that have something in them and were not taken for entrants: titles, headings and a total
 * @param problems the first 20
 */
public record ListPreview(
        @Nullable String encoding,
        List<String> sheets,
        @Nullable String sheet,
        boolean header,
        List<ListColumn> columns,
        @Nullable Integer column,
        List<Integer> joined,
        @Nullable Integer tickets,
        @Nullable String question,
        List<ListedEntrant> entrants,
        List<Integer> skipped,
        List<RowProblem> problems,
        List<Alike> alike) {

    public record ListColumn(int number, String heading, List<String> samples) {}

    public record ListedEntrant(int row, String name, int tickets) {}

    public record RowProblem(int row, String message) {}
}
