package sudoku.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sudoku.problem.Problem;

/**
 * A sound value that stays in its file. Whatever is asked of it is read from there, so it can be
 * walked like a tree in little memory, and only the parts that are wanted become a {@link Json}.
 */
public final class JsonSpan {
  /** An object with no more members than this remembers where they are. */
  private static final int FEW_MEMBERS = 100;

  /** In a value of no more bytes than this, a string is read when it is first passed. */
  private static final int SHORT = 4 << 10;

  private final Bytes bytes;
  private final Json outline;
  private final Position start;

  /** The offset of what comes next. A comma and spaces may stand between. */
  private final long end;

  private @Nullable List<JsonSpan> firstMembers;

  /** Its tree, if it is a string that has been read already. */
  private @Nullable Json string;

  JsonSpan(Bytes bytes, Json outline, Position start, long end) {
    this.bytes = bytes;
    this.outline = outline;
    this.start = start;
    this.end = end;
  }

  static Json outline(JsonParser parser, @Nullable Json parent, int index, String name)
      throws IOException {
    String text = parser.hasToken(JsonToken.VALUE_STRING) ? "" : parser.getText();
    return new Json(parent, index, name, parser.currentToken(), text);
  }

  /** Its type, name and pointer, without its children or a string's content. */
  public Json outline() {
    return outline;
  }

  /** Where it starts, from 1. */
  public int line() {
    return start.line();
  }

  /** About how many bytes it takes. */
  public long length() {
    return end - start.offset();
  }

  /** All of it, or a {@link Problem} if it passes a limit of {@link JsonReader}. */
  public Json tree() {
    if (string != null) return string;
    try {
      if (JsonReader.isLongNumber(outline)) throw JsonReader.longNumber(outline);
      if (!outline.isString() && !hasChildren()) return outline;
      try (JsonParser parser = open()) {
        return JsonReader.value(parser, outline.parent, outline.index, outline.name, 1);
      }
    } catch (Problem e) {
      throw e.from(outline.pointer()); // Its line and column would count from the span's start.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The content of a string, as a stream. */
  public Reader content() {
    return new JsonStringReader(
        new BufferedReader(new InputStreamReader(bytes.between(start.offset() + 1, end), UTF_8)));
  }

  /** Whether an object at any depth, this one included, has a member with such a name. */
  public boolean hasMemberAtAnyDepth(Predicate<String> name) {
    if (!hasChildren()) return false;
    try (JsonParser parser = open()) {
      while (!parser.getParsingContext().inRoot()) {
        if (parser.nextToken() == JsonToken.FIELD_NAME && name.test(parser.currentName()))
          return true;
      }
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Visits an array's elements or an object's members, in order. */
  public void forEachChild(Consumer<JsonSpan> action) {
    anyChild(child -> {
      action.accept(child);
      return false;
    });
  }

  /** Tests the children in order, until one passes. */
  public boolean anyChild(Predicate<JsonSpan> test) {
    if (!outline.isObject()) return outline.isArray() && scan(test);
    if (firstMembers == null) {
      List<JsonSpan> members = new ArrayList<>();
      scan(member -> members.add(member) && members.size() > FEW_MEMBERS);
      firstMembers = members;
    }
    if (firstMembers.size() > FEW_MEMBERS) return scan(test);
    for (JsonSpan member : firstMembers) {
      if (test.test(member)) return true;
    }
    return false;
  }

  private boolean scan(Predicate<JsonSpan> test) {
    try (JsonParser parser = open()) {
      parser.nextToken();
      for (int index = 0; !parser.currentToken().isStructEnd(); index++) {
        String name = "";
        if (outline.isObject()) {
          name = parser.currentName();
          parser.nextToken();
        }
        Position from = start.plus(parser.currentTokenLocation());
        Json child = outline(parser, outline, index, name);
        boolean isShortString = child.isString() && length() <= SHORT;
        Json whole = isShortString ? JsonReader.value(parser, outline, index, name, 1) : null;
        // Jackson passes a string without holding it only on its way to the next token.
        parser.skipChildren().nextToken();
        long to = start.plus(parser.currentTokenLocation()).offset();
        JsonSpan span = new JsonSpan(bytes, child, from, to);
        span.string = whole;
        if (test.test(span)) return true;
      }
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean hasChildren() {
    return outline.isObject() || outline.isArray();
  }

  /** A parser that stands on its first token. */
  private JsonParser open() throws IOException {
    JsonParser parser = JsonFile.FACTORY.createParser(bytes.between(start.offset(), end));
    if (parser.nextToken() == null) throw new IOException("it changed while it was being read");
    return parser;
  }
}
