package sudoku.check;

import sudoku.core.Grid;

/** A grid, and the puzzle that it is meant to solve. */
record Attempt(Puzzle puzzle, Grid grid) {}
