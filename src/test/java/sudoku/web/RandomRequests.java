package sudoku.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sudoku.Grids;
import sudoku.core.Cell;
import sudoku.core.Clue;
import sudoku.core.Grid;
import sudoku.core.RandomClues;
import sudoku.core.Rule;
import sudoku.core.Rules;

/** Requests about one random puzzle. Most are sound, and few need a long search. */
final class RandomRequests {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Random random;
  private final int size;
  private final int[][] regions;
  private final Grid solution;
  private final Grid givens;
  private final Map<String, Object> rules = new LinkedHashMap<>();

  /** A puzzle of this size, in which this rule applies. */
  RandomRequests(int size, Rule rule, Random random) {
    this.random = random;
    this.size = size;
    int boxRows = IntStream.rangeClosed(1, 5)
        .filter(rows -> size % rows == 0 && rows * rows <= size)
        .max()
        .orElseThrow();
    int boxCols = size / boxRows;
    regions = Grids.of(size, (row, col) -> row / boxRows * boxRows + col / boxCols + 1)
        .toRows();
    solution = Grids.relabelled(Grids.patterned(boxRows, boxCols), random);
    givens = changed(solution, random.nextInt(Math.min(size * size, 100)), 0);
    rules.put("size", size);
    if (boxRows == 1) rules.put("regions", regions);
    add(rule);
  }

  String validate() {
    Grid played = changed(changed(solution, pick(0, 0, 3, 30), 0), pick(0, 1, 3, 40), size + 1);
    return request(
        Map.of("grid", spelled(played), "puzzle", spelled(givens)), "findMistakes", "includeGrid");
  }

  String analyze() {
    Map<String, Object> members = new LinkedHashMap<>();
    members.put("puzzle", spelled(changed(givens, pick(0, 0, 0, 1), size)));
    if (random.nextBoolean()) members.put("solution", spelled(changed(solution, pick(0, 1), size)));
    return request(members, "advise", "includeSolution", "grade");
  }

  String read() {
    return request(Map.of("puzzle", spelled(givens)));
  }

  private void add(Rule rule) {
    switch (rule) {
      case RANGE, GIVEN, ROW, COLUMN, BOX -> {}
      case REGION -> rules.put("regions", jigsaw());
      case DIAGONAL -> rules.put("diagonals", pick(true, "rising", "falling"));
      case EXTRA_REGION -> rules.put("extraRegions", List.of(names(cellsWithEachDigit())));
      case CAGE, CAGE_SUM -> rules.put("cages", List.of(cage()));
      case DISJOINT_GROUP -> rules.put("disjointGroups", true);
      default -> {
        if (rule.isGridWide()) rules.put(rule.id(), true);
        else rules.put("clues", List.of(clue(rule), clue(rule)));
      }
    }
  }

  /** Two cells with the same digit trade regions, so the solution stays one. */
  private int[][] jigsaw() {
    int[][] labels = Arrays.stream(regions).map(int[]::clone).toArray(int[][]::new);
    for (int col = 0; col < size; col++) {
      if (solution.get(size - 1, col) != solution.get(0, 0)) continue;
      labels[0][0] = regions[size - 1][col];
      labels[size - 1][col] = regions[0][0];
    }
    return labels;
  }

  private List<Cell> cellsWithEachDigit() {
    Map<Integer, Cell> cells = new LinkedHashMap<>();
    while (cells.size() < size) {
      Cell cell = new Cell(random.nextInt(size), random.nextInt(size));
      cells.put(solution.get(cell.row(), cell.col()), cell);
    }
    return List.copyOf(cells.values());
  }

  private Map<String, Object> cage() {
    List<Cell> cells = cellsWithEachDigit().subList(0, random.nextInt(2, size + 1));
    int sum = cells.stream().mapToInt(at -> solution.get(at.row(), at.col())).sum();
    return new TreeMap<>(Map.of("cells", names(cells), "sum", sum + pick(0, 0, 1)));
  }

  private Map<String, Object> clue(Rule type) {
    RandomClues clues = new RandomClues(Rules.ofRegions(regions), random);
    Clue clue = random.nextInt(4) == 0 ? clues.of(type) : clues.keptBy(solution, type);
    Map<String, Object> members = new LinkedHashMap<>();
    members.put("type", type.id());
    members.put("cells", names(clue.cells()));
    clue.value().ifPresent(value -> members.put("value", value));
    clue.bulb().ifPresent(bulb -> members.put("bulb", bulb));
    if (!clue.digits().isEmpty()) members.put("digits", clue.digits());
    return members;
  }

  /** Puts values from 0 up to the highest in some cells. */
  private Grid changed(Grid grid, int cells, int highest) {
    int[][] rows = grid.toRows();
    for (int i = 0; i < cells; i++)
      rows[random.nextInt(size)][random.nextInt(size)] = random.nextInt(highest + 1);
    return Grid.of(rows);
  }

  private Object spelled(Grid grid) {
    List<String> rows = Grids.rows(grid, pick(" ", ",", "\t", " | "), pick(".", "0"));
    return pick(grid.toRows(), rows, String.join("\n", rows));
  }

  /** Each flag is on half the time. The members are sorted, so that a seed gives one text. */
  private String request(Map<String, Object> members, String... flags) {
    Map<String, Object> request = new TreeMap<>(members);
    request.put("rules", rules);
    for (String flag : flags) request.put(flag, random.nextBoolean());
    return JSON.valueToTree(request).toString();
  }

  private static List<String> names(List<Cell> cells) {
    return cells.stream().map(Cell::toString).toList();
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
