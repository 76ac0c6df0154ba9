package sudoku.text.unwrap;

import sudoku.text.common.TextLimits;

/**
 * A line with some or all of its wrappers taken off.
 *
 * @param number from 1. The games or the rows of an array that share a line share its number.
 */
public record SourceLine(int number, String text, Role role) {
  /** What a wrapper has shown a line to be. */
  public enum Role {
    /** Anything: the later stages decide. */
    TEXT,
    /** A game's data, which has to be a grid. */
    GAME,
    /** A part of a wrapper, such as the first bracket of an array. */
    WRAPPING,
    COMMENT,
    /** The start of an .sdk section. The text is its name. */
    SECTION,
    /** A line to report and not to read: a lone code tag, or part of a section with no grid. */
    SKIPPED,
    /** The XML round a game's data, which is neither read nor reported. */
    TAGS,
    /** A line that is an error. The text says why, and goes on from "Line 7 ". */
    REFUSED
  }

  SourceLine with(String newText) {
    return newText.equals(text) ? this : new SourceLine(number, newText, role);
  }

  SourceLine as(Role newRole) {
    return new SourceLine(number, text, newRole);
  }

  /** Whether a wrapper may still be looked for in it. */
  public boolean isOpen() {
    return role == Role.TEXT && text.length() <= TextLimits.LONGEST_LINE;
  }
}
