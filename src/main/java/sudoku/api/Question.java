package sudoku.api;

import sudoku.core.Budget;

/** One request or batch item that has been read. Until a search settles it, it answers unknown. */
interface Question {
  /** Whether a search, or a longer one, could improve the answer. */
  boolean needsSearch();

  /** Searches afresh. May throw a {@link Problem}. */
  void search(Budget budget);

  /** Writes the members of the answer, and returns its outcome in one word. */
  String writeAnswer(JsonWriter out);
}
