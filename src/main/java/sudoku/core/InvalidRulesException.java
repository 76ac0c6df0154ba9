package sudoku.core;

import java.util.OptionalInt;

/** Rules or symbols that make no sense. The message says what is wrong and what would do. */
public final class InvalidRulesException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final int element;

  InvalidRulesException(String message) {
    this(message, -1);
  }

  InvalidRulesException(String message, int element) {
    super(message);
    this.element = element;
  }

  /** If one cell or symbol of the list that was passed is at fault, its index. */
  public OptionalInt element() {
    return element < 0 ? OptionalInt.empty() : OptionalInt.of(element);
  }
}
