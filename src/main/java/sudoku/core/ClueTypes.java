package sudoku.core;

import java.util.List;
import sudoku.core.clues.Arrow;
import sudoku.core.clues.BetweenLine;
import sudoku.core.clues.DigitsClue;
import sudoku.core.clues.EqualSums;
import sudoku.core.clues.Footprint;
import sudoku.core.clues.Indexer;
import sudoku.core.clues.LittleKiller;
import sudoku.core.clues.Lockout;
import sudoku.core.clues.Meaning;
import sudoku.core.clues.Nabner;
import sudoku.core.clues.PairClue;
import sudoku.core.clues.PeriodicLine;
import sudoku.core.clues.Quadruple;
import sudoku.core.clues.Renban;
import sudoku.core.clues.Sandwich;
import sudoku.core.clues.Skyscraper;
import sudoku.core.clues.Wording;
import sudoku.core.clues.XSum;
import sudoku.search.Digits;

/** The table of clue types. A row gives a type's shape, its members, its meaning and its message. */
final class ClueTypes {
  private static final int ODD_DIGITS = 0x55555555;

  private ClueTypes() {}

  static Meaning meaningOf(Placement clue) {
    return switch (clue.type()) {
      case THERMOMETER ->
        PairClue.along(clue.line(), (a, b) -> a < b, "each digit must be greater than the last");
      case SLOW_THERMOMETER ->
        PairClue.along(clue.line(), (a, b) -> a <= b, "no digit may be less than the last");
      case WHISPER -> whisper(clue.line(), clue.takeValueOr((clue.size + 1) / 2));
      case ENTROPIC -> entropic(clue);
      case PALINDROME -> PairClue.mirrored(clue.line(), "it must read the same both ways");
      case CLONE -> PairClue.copied(clue.twoHalves(), "its two parts must be equal");
      case DIFFERENCE -> difference(clue.neighbours(), clue.takeValueOr(1));
      case RATIO -> ratio(clue.neighbours(), clue.takeValueOr(2));
      case XV -> xv(clue);
      case GREATER ->
        PairClue.onEdge(clue.neighbours(), (a, b) -> a > b, "the first must be greater");
      case MINIMUM ->
        PairClue.withNeighbours(
            clue.atLeast(1), (a, b) -> a < b, "its cells must be less than their neighbours");
      case MAXIMUM ->
        PairClue.withNeighbours(
            clue.atLeast(1), (a, b) -> a > b, "its cells must be greater than their neighbours");
      case ODD -> new DigitsClue(clue.atLeast(1), ODD_DIGITS, "an odd digit");
      case EVEN -> new DigitsClue(clue.atLeast(1), ~ODD_DIGITS, "an even digit");
      case ONE_OF -> oneOf(clue.atLeast(1), clue.takeDigits(Rules.MAX_SIZE));
      case ARROW -> arrow(clue, clue.takeBulb());
      case LITTLE_KILLER -> new LittleKiller(clue.diagonal(), clue.takeValue());
      case REGION_SUM -> EqualSums.regionSum(clue.line());
      case SANDWICH -> new Sandwich(clue.rowOrColumn(), clue.takeValue());
      case X_SUM -> new XSum(clue.rowOrColumn(), clue.takeValue());
      case RENBAN -> Renban.of(clue.line());
      case BETWEEN -> new BetweenLine(clue.atLeast(3));
      case QUADRUPLE -> new Quadruple(clue.block(), clue.takeDigits(4));
      case MODULAR -> PeriodicLine.modular(clue.line(), clue.takeValueOr(3));
      case NABNER -> Nabner.of(clue.line());
      case ZIPPER -> EqualSums.zipper(clue.line());
      case DOUBLE_ARROW -> EqualSums.doubleArrow(clue.atLeast(3));
      case LOCKOUT -> new Lockout(clue.line(), clue.takeValueOr(clue.size / 2));
      case SKYSCRAPER -> new Skyscraper(clue.rowOrColumn(), clue.takeValue());
      case NUMBERED_ROOM -> Indexer.numberedRoom(clue.rowOrColumn(), clue.takeValue());
      case ROW_INDEXER -> Indexer.ofRows(clue.atLeast(1));
      case COLUMN_INDEXER -> Indexer.ofColumns(clue.atLeast(1));
      default ->
        throw new InvalidRulesException(
            "\"" + clue.type().id() + "\" is no type of clue.", "type", -1);
    };
  }

  private static Meaning whisper(Footprint clue, int gap) {
    return PairClue.along(
        clue,
        (a, b) -> Math.abs(a - b) >= gap,
        "successive digits must differ by " + gap + " or more");
  }

  private static Meaning entropic(Placement clue) {
    Footprint line = clue.line();
    if (clue.size % 3 != 0) throw clue.refusal("type", "needs a size that is a multiple of 3");
    return PeriodicLine.entropic(line);
  }

  private static Meaning difference(Footprint clue, int gap) {
    return PairClue.onEdge(
        clue, (a, b) -> Math.abs(a - b) == gap, "its digits must differ by " + gap);
  }

  private static Meaning ratio(Footprint clue, long factor) {
    return PairClue.onEdge(
        clue,
        (a, b) -> a == factor * b || b == factor * a,
        "one digit must be " + factor + " times the other");
  }

  private static Meaning xv(Placement clue) {
    Footprint edge = clue.neighbours();
    int total = clue.takeValue();
    if (total != 5 && total != 10)
      throw clue.refusal("value", "has the value " + total + "; it must be 5 or 10");
    return PairClue.onEdge(edge, (a, b) -> a + b == total, "its digits must total " + total);
  }

  private static Meaning arrow(Placement clue, int bulb) {
    return new Arrow(clue.atLeast(bulb + 1), bulb);
  }

  private static Meaning oneOf(Footprint clue, List<Integer> digits) {
    int set = 0;
    for (int digit : digits) set |= Digits.of(digit);
    return new DigitsClue(clue, set, Wording.digits(set, "or"));
  }
}
