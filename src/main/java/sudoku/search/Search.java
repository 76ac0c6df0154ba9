package sudoku.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Depth-first search for solutions: deduce all that follows, then try one digit in one cell, then go
 * on without it. Its first guesses are made before the {@link Chooser} has learnt anything, so it
 * restarts at growing intervals, keeping what it has learnt and what it has {@link Explored}.
 */
public final class Search implements Solver {
  private static final int FIRST_RESTART = 100;

  private final Model model;
  private final Meter meter;
  private final Candidates candidates;
  private final Agenda agenda;
  private final Chooser chooser;

  /** The cells that came down to one digit since the last step. */
  private final int[] filled;

  private int filledCount;

  /** The steps that led here, as {@link Explored} describes them. */
  private final int[] pathCells;

  private final int[] pathDigits;
  private final List<Explored> explored = new ArrayList<>();
  private long deadEndsLeft;

  public Search(Model model, Meter meter) {
    this.model = model;
    this.meter = meter;
    int cellCount = model.digits.length;
    candidates = new Candidates(cellCount);
    agenda = new Agenda(model);
    chooser = new Chooser(model);
    filled = new int[cellCount];
    pathCells = new int[cellCount * model.size];
    pathDigits = new int[pathCells.length];
  }

  @Override
  public int[] deduce(int[] puzzle) {
    explored.clear();
    int[] sets = model.digits.clone();
    moveTo(sets);
    for (int cell = 0; cell < sets.length; cell++) {
      if (puzzle[cell] != 0) sets[cell] &= Digits.of(puzzle[cell]);
      if (sets[cell] == 0) return new int[0];
      candidates.touch(cell);
    }
    return propagate() ? sets : new int[0];
  }

  @Override
  public List<int[]> solve(int[] puzzle, int wanted) {
    if (model.treatsDigitsAlike && wanted <= 2 && Arrays.equals(puzzle, new int[puzzle.length])) {
      return solveEmpty(wanted);
    }
    List<int[]> found = new ArrayList<>();
    int[] root = deduce(puzzle);
    if (root.length == 0) return found;
    for (long interval = FIRST_RESTART; ; interval += interval / 2) {
      deadEndsLeft = interval;
      if (explore(root, 0, wanted, found) || found.size() == wanted) return found;
    }
  }

  /** Digits that the rules treat alike can be renamed, so the middle row may as well count from 1 up. */
  private List<int[]> solveEmpty(int wanted) {
    int[] puzzle = new int[model.digits.length];
    for (int i = 0; i < model.size; i++) puzzle[model.houses[model.size / 2][i]] = i + 1;
    List<int[]> found = solve(puzzle, 1);
    if (found.isEmpty() || wanted == 1) return found;
    int[] renamed = found.get(0).clone();
    for (int cell = 0; cell < renamed.length; cell++) {
      if (renamed[cell] <= 2) renamed[cell] = 3 - renamed[cell];
    }
    found.add(renamed);
    return found;
  }

  /** Returns true if it explored everything from here, and false if it was cut short. */
  private boolean explore(int[] sets, int depth, int wanted, List<int[]> found) {
    int step = depth;
    for (int next = chooser.choose(sets); next >= 0; next = chooser.choose(sets)) {
      if (deadEndsLeft <= 0) {
        explored.add(new Explored(Arrays.copyOf(pathCells, step), Arrays.copyOf(pathDigits, step)));
        return false;
      }
      meter.count(4 * sets.length);
      int cell = next / Chooser.STRIDE;
      int digit = Digits.of(next % Chooser.STRIDE);
      int[] trial = sets.clone();
      if (assume(trial, step, cell, digit) && !explore(trial, step + 1, wanted, found))
        return false;
      if (!assume(sets, step++, cell, ~digit)) return true;
    }
    int[] solution = new int[sets.length];
    for (int cell = 0; cell < sets.length; cell++) solution[cell] = Digits.lowest(sets[cell]);
    found.add(solution);
    return found.size() < wanted;
  }

  private boolean assume(int[] sets, int step, int cell, int digits) {
    pathCells[step] = cell;
    pathDigits[step] = digits;
    moveTo(sets);
    return candidates.keep(cell, digits) && propagate();
  }

  private void moveTo(int[] sets) {
    candidates.moveTo(sets);
    agenda.clear();
    filledCount = 0;
  }

  /** Follows up every change until nothing more follows. Returns false at a dead end. */
  private boolean propagate() {
    for (int checked = 0; ; ) {
      for (int cell = candidates.nextChanged(); cell >= 0; cell = candidates.nextChanged()) {
        int set = candidates.sets[cell];
        agenda.wake(cell);
        checked = 0;
        if (!Digits.isSingle(set)) continue;
        filled[filledCount++] = cell;
        if (!candidates.keep(model.peers[cell], ~set)) return deadEnd();
      }
      int due = agenda.next();
      if (due < 0 && checked == explored.size()) return true;
      Propagator next = due < 0 ? explored.get(checked++) : model.propagators[due];
      meter.count(due < 0 ? 1 : next.cost());
      if (!next.narrow(candidates)) return deadEnd();
    }
  }

  private boolean deadEnd() {
    chooser.blame(filled, filledCount, candidates.sets);
    deadEndsLeft--;
    return false;
  }
}
