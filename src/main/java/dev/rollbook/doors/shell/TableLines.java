package dev.rollbook.doors.shell;

import dev.rollbook.doors.text.Csv;
import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.util.function.SingletonSupplier;

/** A table as lines of text. It keeps its cells for {@code --csv}, and is laid out only if its lines are read. */
final class TableLines extends AbstractList<String> {

    private final List<String> headings;
    private final List<List<Object>> cells;
    private final SingletonSupplier<List<String>> lines;

    TableLines(List<String> headings, List<List<Object>> cells, Supplier<List<String>> layOut) {
        this.headings = headings;
        this.cells = cells;
        this.lines = SingletonSupplier.of(layOut);
    }

    String csv() {
        return Csv.of(headings, cells);
    }

    @Override
    public String get(int index) {
        return lines.obtain().get(index);
    }

    @Override
    public int size() {
        return lines.obtain().size();
    }
}
