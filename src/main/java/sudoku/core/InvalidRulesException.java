package sudoku.core;

import java.util.Optional;
import java.util.OptionalInt;

/** Rules or symbols that make no sense. The message says what is wrong and what would do. */
public final class InvalidRulesException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The part of a clue, or "". */
  private final String part;

  /** The index in a list, or -1. */
  private final int element;

  InvalidRulesException(String message) {
    this(message, -1);
  }

  InvalidRulesException(String message, int element) {
    this(message, "", element);
  }

  InvalidRulesException(String message, String part, int element) {
    super(message);
    this.part = part;
    this.element = element;
  }

  /** {@return which part of a clue is at fault: type, cells, value, digits or bulb} */
  public Optional<String> part() {
    return part == null || part.isEmpty() ? Optional.empty() : Optional.of(part);
  }

  /** {@return the index, if one cell, digit or symbol of a list that was passed is at fault} */
  public OptionalInt element() {
    return element < 0 ? OptionalInt.empty() : OptionalInt.of(element);
  }
}
