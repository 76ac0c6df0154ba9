package sudoku.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import sudoku.Grids;
import sudoku.core.SudokuValidator;

/** A solved grid, by bit masks and by a set for each unit. The forks inherit the JVM's flags. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
public class IsSolution {
  public int[][] grid = Grids.drawn(Grids.SOLVED).toRows();

  public static void main(String[] args) throws RunnerException {
    new Runner(new OptionsBuilder().addProfiler("gc").build()).run();
  }

  @Benchmark
  public boolean ours() {
    return SudokuValidator.isSolution(grid);
  }

  @Benchmark
  public boolean hashSets() {
    return StockHandler.isSolution(grid);
  }
}
