package sudoku.grade;

/** The reasoning behind a {@link Technique}. */
interface Deduction {
  /**
   * Adds to the step all that follows from these marks, wherever the pattern occurs. The marks do not
   * change meanwhile, so the order of the search cannot matter, and a puzzle has the same grade
   * however it is turned or relabelled.
   */
  void find(PencilMarks marks, Step step);
}
