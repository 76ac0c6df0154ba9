package sudoku.check;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;
import sudoku.core.Rules;
import sudoku.core.Symbols;
import sudoku.json.Json;
import sudoku.json.Members;
import sudoku.links.Link;
import sudoku.links.Links;
import sudoku.links.Warning;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;
import sudoku.text.GridText;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Pairing;

/**
 * Makes a {@link Puzzle} or an {@link Attempt} of each source: a request's members, an entry of a
 * text, or a link. This is the one place where grids, givens, keys and rules are paired.
 */
final class PuzzleReader {
  private final Links links;
  private final @Nullable Json sharedSymbols;

  /** For each source with no rules or symbols of its own. If it has givens, it is the only puzzle. */
  private final Puzzle shared;

  PuzzleReader(Links links) {
    this(links, null, Puzzle.of(Rules.classic(), Symbols.none()));
  }

  private PuzzleReader(Links links, @Nullable Json sharedSymbols, Puzzle shared) {
    this.links = links;
    this.sharedSymbols = sharedSymbols;
    this.shared = shared;
  }

  /** A reader for sources that share these rules and symbols, unless they have their own. */
  PuzzleReader sharing(@Nullable Json rules, @Nullable Json symbols) {
    Json kept = symbols == null ? sharedSymbols : symbols;
    return new PuzzleReader(links, kept, frame(rules, symbols, null));
  }

  /** A reader for which every grid is an attempt at this puzzle. */
  PuzzleReader fixedTo(Puzzle only) {
    return new PuzzleReader(links, sharedSymbols, only);
  }

  Rules rules() {
    return shared.rules();
  }

  Notation notation() {
    return shared.notation();
  }

  /** Of all an object's members, this reads just the rules, the symbols and a link. */
  Notation notationOf(Json request) {
    Json rules = null;
    Json symbols = null;
    Link link = null;
    for (Json member : request.children) {
      if (member.isNull()) continue;
      if (member.name.equalsIgnoreCase("rules")) rules = member;
      else if (member.name.equalsIgnoreCase("symbols")) symbols = member;
      else if (member.name.equalsIgnoreCase("puzzle")) link = open(linkIn(member), member);
    }
    return frame(rules, symbols, link).notation();
  }

  /** The puzzle in a request's member, by the request's rules and symbols. */
  Puzzle puzzle(Json value, Members request) {
    Entry.Link line = linkIn(value);
    Puzzle framed = frame(request, open(line, value));
    Entry.Grids grids = line == null
        ? new GridReader(framed.notation()).puzzle(value)
        : GridReader.alone(keyBeside(line, framed), value);
    return puzzle(framed, grids);
  }

  /** The puzzle in an entry of a text. */
  Puzzle puzzle(Entry entry) {
    if (entry instanceof Entry.Damaged damaged) throw Problem.of(damaged.damage(), "");
    if (!(entry instanceof Entry.Link line)) return puzzle((Entry.Grids) entry);
    Puzzle linked = frame(null, null, links.open(line.text()));
    return puzzle(linked, keyBeside(line, linked));
  }

  Puzzle puzzle(Entry.Grids grids) {
    return puzzle(shared, grids);
  }

  private static Entry.Grids keyBeside(Entry.Link line, Puzzle linked) {
    Entry.Grids givens = new Entry.Grids(line.line(), linked.givens().orElseThrow());
    return Pairing.beside(line, linked.notation()).withKey(givens);
  }

  private static Puzzle puzzle(Puzzle framed, Entry.Grids grids) {
    return warned(framed.with(Optional.of(grids.puzzle()), grids.key()), grids);
  }

  private static Puzzle warned(Puzzle puzzle, Entry.Grids grids) {
    if (grids.unreadKey().isEmpty()) return puzzle;
    return puzzle.withWarning(new Warning(Result.Key.UNREAD, grids.unreadKey().get()));
  }

  /** The grid in a request that has no puzzle. A link, a record or a saved game brings its own. */
  Attempt attempt(Json grid, Members request) {
    Entry.Link line = linkIn(grid);
    Link link = open(line, grid);
    Puzzle framed = frame(request, link);
    if (line == null || link == null) return attempt(framed, grid);
    return attemptAtItsOwn(framed, GridReader.alone(answerBeside(line, link, framed), grid));
  }

  /** The grid in a request's member, as an attempt at this puzzle. */
  static Attempt attempt(Puzzle puzzle, Json grid) {
    GridReader reader = new GridReader(puzzle.notation());
    if (!grid.isString()) return new Attempt(puzzle, reader.grid(grid));
    return attempt(puzzle, reader.attempt(grid), grid.pointer());
  }

  /** The grid in an entry of a text. */
  Attempt attempt(Entry entry) {
    if (entry instanceof Entry.Damaged damaged) throw Problem.of(damaged.damage(), "");
    if (!(entry instanceof Entry.Link line)) return attempt(shared, (Entry.Grids) entry, "");
    Link link = links.open(line.text());
    Puzzle linked = frame(null, null, link);
    return attemptAtItsOwn(linked, answerBeside(line, link, linked));
  }

  private static Entry.Grids answerBeside(Entry.Link line, Link link, Puzzle linked) {
    Entry.Grids typedIn = Entry.Grids.saved(line.line(), link.digits(), link.givens());
    return Pairing.beside(line, linked.notation()).attempt(line.line(), typedIn);
  }

  /** Where the puzzle is given already, a text may repeat it, but may not bring another. */
  private static Attempt attempt(Puzzle puzzle, Entry.Grids grids, String pointer) {
    boolean bringsAnother =
        differs(grids.givens(), puzzle.givens()) || differs(grids.key(), puzzle.key());
    if (puzzle.givens().isEmpty() || !bringsAnother) return attemptAtItsOwn(puzzle, grids);
    throw new Problem(
        Code.INVALID_REQUEST,
        "Line " + grids.line()
            + " brings its own puzzle or solution, and not the one that the grid is judged against. Give just the grid.",
        pointer);
  }

  private static boolean differs(Optional<Grid> brought, Optional<Grid> given) {
    return brought.isPresent() && !brought.equals(given);
  }

  private static Attempt attemptAtItsOwn(Puzzle framed, Entry.Grids grids) {
    return new Attempt(warned(framed.with(grids.givens(), grids.key()), grids), grids.grid());
  }

  /** How the puzzle in a request's member is understood, with any progress that it holds. */
  Result.Reading reading(Json value, Members request) {
    Link link = open(linkIn(value), value);
    Puzzle framed = frame(request, link);
    boolean forPlayers = request.flag("forPlayers");
    if (link != null) {
      boolean isStarted = link.isPlayed() && !link.digits().equals(link.givens());
      return new Result.Reading(
          framed,
          isStarted ? link.digits() : null,
          link,
          forPlayers ? link.forPlayers().get() : null);
    }
    Entry.Grids grids = new GridReader(framed.notation()).puzzle(value);
    Grid played = grids.givens().isPresent() ? grids.grid() : grids.puzzle();
    return new Result.Reading(
        framed.with(Optional.of(grids.puzzle()), grids.key()),
        played.equals(grids.puzzle()) ? null : played,
        null,
        null);
  }

  /** Refuses a source with a puzzle, rules or a key of its own, if all grids share one puzzle. */
  void refuseIfFixed(boolean bringsItsOwn) {
    if (shared.givens().isEmpty() || !bringsItsOwn) return;
    throw new Problem(
        Code.INVALID_REQUEST,
        "This brings its own puzzle, rules or solution, but all grids are judged against one puzzle. Give just the grid.");
  }

  /** A link is opened before all else, since it decides the size that the rest is read by. */
  private Entry.@Nullable Link linkIn(Json value) {
    if (!value.isString() || !Links.mayHoldOne(value.text)) return null;
    try {
      Entry entry = GridText.one(value.text, notation(), Links.IS_LINK);
      return entry instanceof Entry.Link line ? line : null;
    } catch (ReadException e) {
      return null; // It may yet be a grid of the request's own size.
    }
  }

  private @Nullable Link open(Entry.@Nullable Link line, Json value) {
    try {
      return line == null ? null : links.open(line.text());
    } catch (Problem e) {
      throw e.from(value.pointer());
    }
  }

  /** What is known before any grid is read: the rules, the symbols, and all that a link holds. */
  private Puzzle frame(Members request, @Nullable Link link) {
    return frame(request.neverNull("rules"), request.optional("symbols"), link);
  }

  private Puzzle frame(
      @Nullable Json rulesValue, @Nullable Json symbolsValue, @Nullable Link link) {
    if (rulesValue == null && symbolsValue == null && link == null) return shared;
    refuseIfFixed(rulesValue != null || link != null);
    if (rulesValue != null && link != null) {
      throw rulesValue.problem(
          Code.INVALID_REQUEST, "A link brings its own rules. Send it without \"rules\".");
    }
    Rules rules = link == null ? shared.rules() : link.rules();
    if (rulesValue != null) rules = RulesReader.rules(rulesValue);
    Notation notation = new Notation(rules.size(), symbols(symbolsValue, rules.size()));
    if (link != null) return Puzzle.of(link, notation);
    return new Puzzle(
        rules,
        notation,
        shared.givens(),
        shared.key(),
        shared.warnings(),
        shared.hasUncheckedRules());
  }

  private Symbols symbols(@Nullable Json own, int size) {
    if (own != null) return RulesReader.symbols(own, size);
    if (sharedSymbols == null || shared.symbols().size() == size) return shared.symbols();
    return RulesReader.symbols(sharedSymbols, size);
  }
}
