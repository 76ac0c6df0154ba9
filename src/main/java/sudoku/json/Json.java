package sudoku.json;

import com.fasterxml.jackson.core.JsonToken;
import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import sudoku.notation.Excerpt;
import sudoku.problem.Problem;

/** A value in a request body, which knows its own JSON pointer. */
public final class Json {
  final @Nullable Json parent;
  final int index;
  private final JsonToken token;

  /** The member name, if the parent is an object. */
  public final String name;

  /** The name that the caller wrote, which pointers and messages use. See {@link #standingFor}. */
  private String writtenName;

  /** A string's content, or a number or literal as it was written. */
  public final String text;

  /** An array's elements, or an object's members with any repeats. Set once, by the reader. */
  public List<Json> children = List.of();

  Json(@Nullable Json parent, int index, String name, JsonToken token, String text) {
    this.parent = parent;
    this.index = index;
    this.name = name;
    writtenName = name;
    this.token = token;
    this.text = text;
  }

  /** A string that stands by itself. */
  public static Json ofText(String text) {
    return new Json(null, 0, "", JsonToken.VALUE_STRING, text);
  }

  public boolean isObject() {
    return token == JsonToken.START_OBJECT;
  }

  public boolean isArray() {
    return token == JsonToken.START_ARRAY;
  }

  public boolean isString() {
    return token == JsonToken.VALUE_STRING;
  }

  public boolean isNumber() {
    return token.isNumeric();
  }

  public boolean isBoolean() {
    return token.isBoolean();
  }

  public boolean isNull() {
    return token == JsonToken.VALUE_NULL;
  }

  /** The value of a number such as 5, 5.0 or 5e0, if it is whole and fits 32 bits. */
  public OptionalInt intValue() {
    if (!isNumber()) return OptionalInt.empty();
    try {
      return OptionalInt.of(new BigDecimal(text).intValueExact());
    } catch (ArithmeticException | NumberFormatException e) {
      return OptionalInt.empty();
    }
  }

  /** Whether this is a number written with no fraction or exponent, of any length. */
  public boolean isInteger() {
    return token == JsonToken.VALUE_NUMBER_INT;
  }

  /** The same object with only these of its members. */
  public Json with(List<Json> members) {
    Json copy = new Json(parent, index, name, token, text);
    copy.children = members;
    return copy;
  }

  /** This member, to be read in place of one with another name. */
  public Json standingFor(String otherName) {
    Json copy = new Json(parent, index, otherName, token, text);
    copy.children = children;
    copy.writtenName = writtenName;
    return copy;
  }

  /** Its place in an array, from 1; or 0 if it is in none. */
  public int numberInArray() {
    return parent != null && parent.isArray() ? index + 1 : 0;
  }

  /** What a message calls this value. */
  public String describe() {
    if (isObject()) return "an object";
    if (isArray()) return "an array of " + children.size();
    return isString() ? Excerpt.of(text) : text;
  }

  /** A member whose name is unfit to echo is pointed at through its object. */
  public String pointer() {
    if (parent == null) return "";
    if (parent.isArray()) return parent.pointer() + "/" + index;
    if (!Excerpt.of(writtenName).equals('"' + writtenName + '"')) return parent.pointer();
    return parent.pointer() + "/" + writtenName.replace("~", "~0").replace("/", "~1");
  }

  public Problem problem(Problem.Code code, String detail) {
    return new Problem(code, detail, pointer());
  }

  /** A problem that says what this is and what it should be. */
  public Problem mustBe(Problem.Code code, String expected) {
    return problem(code, subject() + " is " + describe() + "; it must be " + expected + ".");
  }

  private String subject() {
    if (parent == null) return "The body";
    return parent.isArray() ? "The value at " + pointer() : Excerpt.of(writtenName);
  }
}
