package sudoku.check;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.core.Grid;
import sudoku.core.Rules;
import sudoku.core.Symbols;
import sudoku.json.Json;
import sudoku.json.Members;
import sudoku.links.Link;
import sudoku.links.Links;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;
import sudoku.text.GridText;
import sudoku.text.entry.Entry;

/** Reads requests, or throws the {@link Problem} that refuses them. Threads may share one. */
public final class QuestionReader {
  private static final Code INVALID = Code.INVALID_REQUEST;

  private static final String[] VALIDATE_MEMBERS = {
    "grid", "puzzle", "solution", "findMistakes", "includeGrid", "rules", "symbols"
  };
  private static final String[] ANALYZE_MEMBERS = {
    "puzzle", "solution", "advise", "includeSolution", "rules", "symbols"
  };

  private final Links links;
  private final @Nullable Json sharedSymbols;

  /** For each request that has no rules or symbols of its own. */
  private final Game shared;

  /** The puzzle that every grid has to solve, if there is one, and perhaps its key. */
  private final Entry.@Nullable Grids fixed;

  private final boolean advise;
  private final boolean includeSolution;

  /** A reader whose requests are classic unless they say otherwise. */
  public QuestionReader(Links links) {
    this(links, null, new Game(Rules.classic(), Symbols.none(), List.of()), null, false, false);
  }

  private QuestionReader(
      Links links,
      @Nullable Json sharedSymbols,
      Game shared,
      Entry.@Nullable Grids fixed,
      boolean advise,
      boolean includeSolution) {
    this.links = links;
    this.sharedSymbols = sharedSymbols;
    this.shared = shared;
    this.fixed = fixed;
    this.advise = advise;
    this.includeSolution = includeSolution;
  }

  /** A reader for requests that share these rules and symbols, unless they have their own. */
  public QuestionReader sharing(@Nullable Json rules, @Nullable Json symbols) {
    Json kept = symbols == null ? sharedSymbols : symbols;
    return new QuestionReader(
        links, kept, game(rules, symbols, null), fixed, advise, includeSolution);
  }

  /** A reader that asks for advice, or for the solution, on behalf of every puzzle to analyze. */
  public QuestionReader asking(boolean advise, boolean includeSolution) {
    return new QuestionReader(links, sharedSymbols, shared, fixed, advise, includeSolution);
  }

  /**
   * A reader that validates every grid against one puzzle, by its rules. A request that brings its
   * own puzzle, rules or solution is refused, or a player could choose an easier one.
   */
  public QuestionReader against(Json request) {
    Members members = new Members(request, INVALID, "puzzle", "solution", "rules", "symbols");
    Json puzzle = members.subject("puzzle");
    Link link = linkIn(puzzle);
    Game game = game(members, link);
    Entry.Grids only = keyed(grids(puzzle, link, game), members, game);
    return new QuestionReader(links, sharedSymbols, game, only, advise, includeSolution);
  }

  private void refuseIfFixed(boolean bringsItsOwn) {
    if (fixed == null || !bringsItsOwn) return;
    throw new Problem(
        INVALID,
        "This brings its own puzzle, rules or solution, but all grids are judged against one puzzle. Give just the grid.");
  }

  /** The names of the members that a request may have. */
  static List<String> members(Task task) {
    return List.of(task == Task.VALIDATE ? VALIDATE_MEMBERS : ANALYZE_MEMBERS);
  }

  /** How the cells of a text are written. */
  public Notation notation() {
    return shared.notation();
  }

  /** Reads a request object, or a bare grid. */
  public Question question(Task task, Json request) {
    return task == Task.VALIDATE ? validate(request) : analyze(request);
  }

  /** Reads an entry of a text. */
  public Question question(Task task, Entry entry) {
    if (entry instanceof Entry.Damaged damaged) throw Problem.of(damaged.damage(), "");
    if (entry instanceof Entry.Link line) return linked(task, line);
    Entry.Grids grids = (Entry.Grids) entry;
    return task == Task.VALIDATE ? played(shared, grids) : listed(shared, grids);
  }

  private Question linked(Task task, Entry.Link line) {
    // Validate takes a record's first grid, such as a player's answer beside the link.
    if (task == Task.VALIDATE && line.grids().isPresent())
      return played(shared, line.grids().get());
    Link link = links.open(line.text());
    Game game = game(null, null, link);
    if (task == Task.VALIDATE) return played(game, grids(link));
    return listed(game, line.keyed(grids(link), game.notation()));
  }

  /** A puzzle of a text, which has no members of its own. */
  private Question listed(Game game, Entry.Grids grids) {
    return new PuzzleQuestion(game, grids, advise, includeSolution);
  }

  /** Says how a puzzle and its rules are understood. */
  public Result read(Json request) {
    Members members = new Members(request, INVALID, "puzzle", "rules", "symbols");
    Json puzzle = members.subject("puzzle");
    Link link = linkIn(puzzle);
    Game game = game(members, link);
    Entry.Grids grids = grids(puzzle, link, game);
    boolean started = grids.givens().isPresent() && !grids.grid().equals(grids.puzzle());
    return new Result.Reading(game, grids.puzzle(), started ? grids.grid() : null, link);
  }

  private Question validate(Json request) {
    Members members = new Members(request, INVALID, VALIDATE_MEMBERS);
    Json grid = members.subject("grid");
    Json puzzle = members.neverNull("puzzle");
    Json solution = members.optional("solution");
    refuseIfFixed(puzzle != null || solution != null);
    GridQuestion question =
        puzzle == null ? gridAlone(grid, members) : gridWithPuzzle(grid, puzzle, members);
    if (solution != null) question.compareWith(solution);
    if (members.flag("includeGrid")) question.includeGrid();
    if (members.flag("findMistakes")) {
      question.findMistakes(
          members.required("findMistakes"), Objects.requireNonNullElse(puzzle, grid));
    }
    return question;
  }

  private GridQuestion gridAlone(Json grid, Members request) {
    Link link = linkIn(grid);
    Game game = game(request, link);
    return played(game, grids(grid, link, game));
  }

  private GridQuestion gridWithPuzzle(Json grid, Json puzzle, Members request) {
    Link link = linkIn(puzzle);
    Game game = game(request, link);
    Grid played = game.read(grid).grid();
    Entry.Grids start = grids(puzzle, link, game);
    return new GridQuestion(game, played, start.puzzle(), start.key().orElse(null));
  }

  /** A grid with no puzzle beside it. A game in progress brings its own givens, and perhaps a key. */
  private GridQuestion played(Game game, Entry.Grids grids) {
    if (fixed != null)
      return new GridQuestion(game, grids.grid(), fixed.puzzle(), fixed.key().orElse(null));
    if (grids.givens().isEmpty()) return new GridQuestion(game, grids.grid(), null, null);
    return new GridQuestion(
        game, grids.grid(), grids.givens().get(), grids.key().orElse(null));
  }

  private Question analyze(Json request) {
    Members members = new Members(request, INVALID, ANALYZE_MEMBERS);
    Json puzzle = members.subject("puzzle");
    Link link = linkIn(puzzle);
    Game game = game(members, link);
    return new PuzzleQuestion(
        game,
        keyed(grids(puzzle, link, game), members, game),
        members.flag("advise") || advise,
        members.flag("includeSolution") || includeSolution);
  }

  /** The request's solution takes the place of any key that came with its puzzle. */
  private static Entry.Grids keyed(Entry.Grids puzzle, Members request, Game game) {
    Json solution = request.optional("solution");
    return solution == null ? puzzle : puzzle.withKey(game.read(solution).grid());
  }

  private static Entry.Grids grids(Json value, @Nullable Link link, Game game) {
    return link == null ? game.read(value) : grids(link);
  }

  private static Entry.Grids grids(Link link) {
    Optional<Grid> start = link.isPlayed() ? Optional.of(link.givens()) : Optional.empty();
    return new Entry.Grids(1, link.digits(), start, link.givens(), link.key());
  }

  /** A link is opened before all else, since it decides the size that the rest is read by. */
  private @Nullable Link linkIn(Json value) {
    if (!value.isString() || !Links.mayHoldOne(value.text)) return null;
    try {
      return GridText.one(value.text, notation(), Links.IS_LINK) instanceof Entry.Link line
          ? links.open(line.text())
          : null;
    } catch (ReadException e) {
      return null; // It may yet be a grid of the request's own size.
    } catch (Problem e) {
      throw e.from(value.pointer());
    }
  }

  private Game game(Members request, @Nullable Link link) {
    return game(request.neverNull("rules"), request.optional("symbols"), link);
  }

  private Game game(@Nullable Json rulesValue, @Nullable Json symbolsValue, @Nullable Link link) {
    if (rulesValue == null && symbolsValue == null && link == null) return shared;
    refuseIfFixed(rulesValue != null || link != null);
    if (rulesValue != null && link != null) {
      throw rulesValue.problem(INVALID, "A link brings its own rules. Send it without \"rules\".");
    }
    Rules rules = link == null ? shared.rules() : link.rules();
    if (rulesValue != null) rules = RulesReader.rules(rulesValue);
    Symbols symbols = shared.symbols();
    if (symbolsValue != null) {
      symbols = RulesReader.symbols(symbolsValue, rules.size());
    } else if (sharedSymbols != null && symbols.size() != rules.size()) {
      symbols = RulesReader.symbols(sharedSymbols, rules.size());
    }
    return new Game(rules, symbols, link == null ? shared.warnings() : link.warnings());
  }
}
