import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import sudoku.core.*;

/**
 * A program written against sudoku.core 1.0. It prints what it learns, except for messages. Each
 * argument is some 4×4 grids with commas between them, the first of which is their puzzle.
 */
public class CoreCaller {
  public static void main(String[] args) {
    for (String grids : args) judge(Arrays.stream(grids.split(",")).map(CoreCaller::grid).toList());
    judge(List.of(grid("0034 3412 0043 4321"), grid("9204 3412 2143 4322")));
    int[][] solved = grid("132546987 465879321 798213654 921435876 354768219 687192543 576981432"
            + " 243657198 819324765")
        .toRows();
    print(() -> SudokuValidator.isSolution(solved));
    print(() -> SudokuValidator.isSolution(new int[9][9]));
    print(() -> SudokuValidator.isSolution(null));
    print(() -> Symbols.of("WORD").digit("r") + " " + Symbols.of("WORD").symbol(4));
    print(() -> Rules.ofSize(7));
    print(() -> Grid.of(new int[4][3]));
  }

  private static void judge(List<Grid> grids) {
    List<Cell> corner = List.of(new Cell(0, 0), new Cell(0, 1));
    Grid puzzle = grids.get(0);
    for (Rules rules : List.of(
        Rules.ofSize(4),
        Rules.ofBoxes(2, 2).withDiagonals(),
        Rules.ofSize(4).withCage(3, corner),
        Rules.ofSize(4).withCage(4, corner),
        Rules.ofSize(4).withExtraRegion(List.of(new Cell(0, 0), new Cell(2, 1))),
        Rules.ofRegions(grid("1112 1222 3334 3444").toRows()),
        Rules.classic())) {
      for (Grid grid : grids) {
        print(() -> describe(SudokuValidator.validate(grid, puzzle, rules)));
        print(() -> describe(PuzzleAnalyzer.analyze(grid, rules, budget())));
        print(() -> describe(PuzzleAnalyzer.findMistakes(grid, puzzle, rules, budget())));
      }
    }
  }

  private static Grid grid(String cells) {
    int[] digits = cells.replace(" ", "").replace('.', '0').chars().map(mark -> mark - '0').toArray();
    int size = (int) Math.sqrt(digits.length);
    int[][] rows = new int[size][];
    Arrays.setAll(rows, row -> Arrays.copyOfRange(digits, row * size, (row + 1) * size));
    return Grid.of(rows);
  }

  private static Budget budget() {
    return Budget.of(Duration.ofMinutes(1));
  }

  private static List<?> describe(Verdict verdict) {
    var violations = verdict.violations().stream().map(each -> List.of(each.rule(), each.cells()));
    return List.of(verdict.status(), verdict.emptyCells(), verdict.checked(), violations.toList());
  }

  private static List<?> describe(Analysis analysis) {
    var solution = analysis.solution().map(grid -> Arrays.deepToString(grid.toRows()));
    return List.of(analysis.solutions(), solution, analysis.ambiguousCells().isEmpty());
  }

  private static List<?> describe(Progress progress) {
    return List.of(progress.outlook(), progress.mistakes(), progress.mistakesComplete());
  }

  /** Prints the result, or the class of the exception. */
  private static void print(Supplier<?> call) {
    try {
      System.out.println(call.get());
    } catch (RuntimeException e) {
      System.out.println(e.getClass().getName());
    }
  }
}
