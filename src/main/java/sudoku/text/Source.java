package sudoku.text;

import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.core.Symbols;

/** A text's lines, without markup. Each game in XML and each row of a printed array is a line. */
final class Source {
  private static final Pattern GAME = Pattern.compile("\\sdata\\s*+=\\s*+[\"']([^\"']*+)");
  private static final Pattern CODE_TAG = Pattern.compile("(?i)\\[/?code(=\\w*+)?]");
  private static final Pattern BOLD =
      Pattern.compile("(\\| *+)(\\*\\*|__)([^*_|]{1,6})\\2(?= *\\|)");
  private static final Pattern ARRAY_START =
      Pattern.compile("\\s*+(\\w[\\w \\[\\]]*+=\\s*+)?([\\w.]++(?=\\(\\[))?(?=[\\[{(])");
  private static final Pattern NOTHING =
      Pattern.compile("(?=[Nn'\"])(?<![^\\s,\\[{(])(None|null|' ?'|\" ?\")(?![^\\s,\\]})])");
  private static final Pattern TYPE = Pattern.compile("dtype=[\\w.<']*+");
  private static final Pattern BROKEN = Pattern.compile("[\\[{,]\\s*+,|[^\\]});]$");

  /** No grid needs a longer line, so one is not looked into unless it is XML or a link. */
  static final int LONGEST_LINE = 50_000;

  private final Iterator<String> lines;
  private final Notation notation;
  private final Matcher games = GAME.matcher("");
  private final StringBuilder row = new StringBuilder();
  private String array = "";
  private int at;
  private int depth;
  private int linesRead;

  /** Where the last line started, from 1. */
  int number;

  /** Whether it is the data of a game, and so has to be a grid. */
  boolean isGame;

  /** How many more lines may be read. Lines that turn out to be of use earn more. */
  long patience = 50_000;

  Source(Iterator<String> lines, Notation notation) {
    this.lines = lines;
    this.notation = notation;
  }

  /** The next line, or null at the end of the text or of all patience. */
  @Nullable
  String next() {
    while (patience-- > 0) {
      isGame = isGame && games.find();
      if (isGame) return games.group(1);
      while (at < array.length()) {
        char next = array.charAt(at++);
        if (row.isEmpty()) number = linesRead;
        if (isBound(next) && !row.isEmpty()) return takeRow("");
        if (!isBound(next) && !(row.isEmpty() && ", \t".indexOf(next) >= 0)) row.append(next);
      }
      if (!lines.hasNext()) return row.isEmpty() ? null : takeRow("");
      linesRead++;
      if (row.isEmpty()) number = linesRead;
      String line = lines.next();
      if (line.length() > LONGEST_LINE) line = line.strip();
      if (line.isEmpty()) patience++;
      if (depth <= 0 && row.isEmpty() && !mayHaveMarkup(line)) return line;
      isGame = line.contains("<game ") && !line.startsWith("#");
      if (isGame) {
        games.reset(line);
        continue;
      }
      if (line.length() > LONGEST_LINE) return line;
      line = withoutMarkup(Notation.plain(line));
      if (!startArray(line)) return row.isEmpty() ? line : takeRow(line);
    }
    return null;
  }

  private static boolean mayHaveMarkup(String line) {
    for (int i = 0; i < line.length(); i++) {
      char next = line.charAt(i);
      if (next >= '{' || next == '[' || next == '(' || next == '<') return true;
    }
    return false;
  }

  private String takeRow(String rest) {
    String text = (row + rest).stripTrailing();
    row.setLength(0);
    return text.endsWith(",") ? text.substring(0, text.length() - 1) : text;
  }

  private String withoutMarkup(String line) {
    String text = line.indexOf('[') < 0 ? line : CODE_TAG.matcher(line).replaceAll("");
    if (!text.contains("**") && !text.contains("__")) return text;
    boolean isTable = text.chars().filter(c -> c == '|').count() > notation.size();
    return isTable ? BOLD.matcher(text).replaceAll("$1$3") : text;
  }

  /** Takes a line that opens or continues an array. A short [1, 2] is left to be a title. */
  private boolean startArray(String line) {
    boolean inside = depth > 0 && row.length() < LONGEST_LINE && !line.isBlank();
    int before = inside ? depth : 0;
    depth = 0;
    Matcher start = ARRAY_START.matcher(line);
    if (!inside && !start.lookingAt()) return false;
    String body = plainArray(inside ? line : line.substring(start.end()));
    int cells = countCells(body, notation);
    int after = before + balance(body);
    if (cells < 0 || (!inside && after == 0 && cells < notation.size())) return false;
    depth = after;
    array = body + " ";
    at = 0;
    return true;
  }

  /** Whether a text is one whole array of classic cells, or opens with a tag that we know. */
  static boolean isBracketed(String text) {
    String body = Notation.plain(text).strip();
    if (CODE_TAG.matcher(body).lookingAt()
        || Entries.isSection(body.lines().findFirst().orElse("").strip())) return true;
    body = plainArray(body.replace('\n', ' ').replace('\r', ' '));
    return balance(body) == 0
        && countCells(body, new Notation(9, Symbols.none())) > 0
        && !BROKEN.matcher(body).find();
  }

  private static String plainArray(String text) {
    return NOTHING.matcher(TYPE.matcher(text).replaceAll("")).replaceAll(".");
  }

  /** How many words are in the brackets, or -1 unless each is a cell or a row of them. */
  private static int countCells(String body, Notation notation) {
    char[] bare = body.toCharArray();
    for (int i = 0; i < bare.length; i++) bare[i] = isBound(bare[i]) ? ' ' : bare[i];
    Line line = new Line(0, new String(bare), notation);
    for (String word : line.words) {
      if (notation.cell(word) != Notation.UNREADABLE) continue;
      if (Line.length(word) > notation.size() || !word.codePoints().allMatch(notation::isCell))
        return -1;
    }
    return line.words.size();
  }

  private static int balance(String text) {
    int open = 0;
    for (int i = 0; i < text.length(); i++) {
      if ("[{(".indexOf(text.charAt(i)) >= 0) open++;
      if ("]})".indexOf(text.charAt(i)) >= 0) open--;
    }
    return open;
  }

  private static boolean isBound(char next) {
    return "[{()}];".indexOf(next) >= 0;
  }
}
