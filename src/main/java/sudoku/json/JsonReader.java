package sudoku.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.notation.Excerpt;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/** Parses a body into a tree, and enforces the limits on JSON as it goes. */
public final class JsonReader {
  private static final int MOST_LEVELS = 16;
  private static final int LONGEST_NUMBER = 32;

  /** How many characters on each side of a fault its message quotes. */
  static final int NEAR = 10;

  static final int NO_COLUMN = -1;

  /** Shared, since a body of a million digits would otherwise hold a million strings. */
  private static final String[] DIGITS = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};

  private JsonReader() {}

  public static Json parse(String text) {
    try (JsonParser parser = Parsers.of(text)) {
      try {
        parser.nextToken();
        Json root = value(parser, null, 0, "", 1);
        int end = (int) parser.currentLocation().getCharOffset();
        if (!text.substring(end).isBlank()) {
          throw malformed(
              parser.currentLocation().getLineNr(),
              parser.currentLocation().getColumnNr(),
              "is followed by " + Excerpt.of(text.substring(end).strip()),
              "Send one JSON value, with nothing after it.");
        }
        return root;
      } catch (StreamConstraintsException e) {
        // Of Jackson's own limits, only that on a name is within reach.
        throw located(
            new Problem(
                Code.INVALID_REQUEST,
                "A member's name is far too long to be one that the API knows."),
            parser.currentLocation());
      } catch (JsonProcessingException e) {
        throw malformed(e.getLocation() == null ? parser.currentLocation() : e.getLocation(), text);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Json value(JsonParser parser, @Nullable Json parent, int index, String name, int depth)
      throws IOException {
    JsonToken token = parser.currentToken();
    Json node = new Json(parent, index, name, token, text(parser));
    if (isLongNumber(node)) throw located(longNumber(node), parser.currentTokenLocation());
    if (!token.isStructStart()) return node;
    if (depth > MOST_LEVELS) {
      String detail = "The JSON is more than " + MOST_LEVELS + " levels deep.";
      throw located(new Problem(Code.TOO_LARGE, detail), parser.currentTokenLocation());
    }
    List<Json> children = new ArrayList<>();
    while (!parser.nextToken().isStructEnd()) {
      String member = "";
      if (node.isObject()) {
        member = parser.currentName();
        parser.nextToken();
      }
      children.add(value(parser, node, children.size(), member, depth + 1));
    }
    node.children = List.copyOf(children);
    return node;
  }

  private static String text(JsonParser parser) throws IOException {
    String text = parser.getText();
    return parser.hasToken(JsonToken.VALUE_NUMBER_INT) && text.length() == 1
        ? DIGITS[text.charAt(0) - '0']
        : text;
  }

  static boolean isLongNumber(Json value) {
    return value.isNumber() && value.text.length() > LONGEST_NUMBER;
  }

  static Problem longNumber(Json number) {
    return new Problem(
        Code.TOO_LARGE,
        "A number has " + number.text.length() + " characters; the limit is " + LONGEST_NUMBER
            + ". Put a long run of digits in quotes.");
  }

  private static Problem malformed(JsonLocation where, String text) {
    int offset = (int) where.getCharOffset();
    if (offset >= text.length()) return endsTooSoon(where.getLineNr(), where.getColumnNr());
    String near =
        text.substring(Math.max(0, offset - NEAR), Math.min(text.length(), offset + NEAR));
    return breaksNear(where.getLineNr(), where.getColumnNr(), near);
  }

  static Problem endsTooSoon(int line, int column) {
    return malformed(line, column, "ends too soon", "Close every quote, [ and {.");
  }

  static Problem breaksNear(int line, int column, String near) {
    return malformed(
        line,
        column,
        "breaks near " + Excerpt.of(near.replaceAll("\\s+", " ")),
        "Check the commas and brackets, put names and text in double quotes, and write a line break in text as \\n.");
  }

  static Problem malformed(int line, int column, String fault, String advice) {
    String detail = "At line " + line + (column == NO_COLUMN ? "" : ", column " + column)
        + " the JSON " + fault + ". " + advice;
    return new Problem(Code.MALFORMED_JSON, detail).at("line", line).at("column", column);
  }

  private static Problem located(Problem problem, JsonLocation where) {
    return problem.at("line", where.getLineNr()).at("column", where.getColumnNr());
  }
}
