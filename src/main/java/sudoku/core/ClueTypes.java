package sudoku.core;

import java.util.List;
import sudoku.search.Digits;

/** The table of clue types. A row gives a type's shape, its members, its meaning and its message. */
final class ClueTypes {
  private static final int ODD_DIGITS = 0x55555555;

  private ClueTypes() {}

  static Constraint place(Placement clue) {
    return switch (clue.type()) {
      case THERMOMETER ->
        PairClue.along(clue.line(), (a, b) -> a < b, "each digit must be greater than the last");
      case SLOW_THERMOMETER ->
        PairClue.along(clue.line(), (a, b) -> a <= b, "no digit may be less than the last");
      case WHISPER -> whisper(clue.line(), clue.takeValueOr((clue.size + 1) / 2));
      case ENTROPIC -> PeriodicLine.entropic(clue.line());
      case PALINDROME -> PairClue.mirrored(clue.line(), "it must read the same both ways");
      case CLONE -> PairClue.copied(clue.twoHalves(), "its two parts must be equal");
      case DIFFERENCE -> difference(clue.neighbours(), clue.takeValueOr(1));
      case RATIO -> ratio(clue.neighbours(), clue.takeValueOr(2));
      case XV -> xv(clue.neighbours(), clue.takeValue());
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

  private static Constraint whisper(Placement clue, int gap) {
    return PairClue.along(
        clue,
        (a, b) -> Math.abs(a - b) >= gap,
        "successive digits must differ by " + gap + " or more");
  }

  private static Constraint difference(Placement clue, int gap) {
    return PairClue.onEdge(
        clue, (a, b) -> Math.abs(a - b) == gap, "its digits must differ by " + gap);
  }

  private static Constraint ratio(Placement clue, long factor) {
    return PairClue.onEdge(
        clue,
        (a, b) -> a == factor * b || b == factor * a,
        "one digit must be " + factor + " times the other");
  }

  private static Constraint xv(Placement clue, int total) {
    if (total != 5 && total != 10)
      throw clue.refusal("value", "has the value " + total + "; it must be 5 or 10");
    return PairClue.onEdge(clue, (a, b) -> a + b == total, "its digits must total " + total);
  }

  private static Constraint arrow(Placement clue, int bulb) {
    return new Arrow(clue.atLeast(bulb + 1), bulb);
  }

  private static Constraint oneOf(Placement clue, List<Integer> digits) {
    int set = 0;
    for (int digit : digits) set |= Digits.of(digit);
    return new DigitsClue(clue, set, Wording.digits(set, "or"));
  }
}
