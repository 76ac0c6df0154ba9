import java.time.Duration;
import sudoku.core.*;
import sudoku.io.*;

/** A program written against sudoku.core 1.2. It prints how to mend the puzzle in each argument. */
public class AdviceCaller {
  public static void main(String[] puzzles) {
    for (String puzzle : puzzles) {
      PuzzleAnalyzer analyzer = PuzzleAnalyzer.of(SudokuText.classic().grid(puzzle), Rules.classic());
      System.out.println(analyzer.analyze(Budget.of(Duration.ofMinutes(1))).solutions());
      Advice advice = analyzer.advise(Budget.of(Duration.ofMinutes(1)));
      System.out.println(advice.complete() + " " + advice.suspectGivens() + advice.spareGivens());
    }
  }
}
