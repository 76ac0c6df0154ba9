package sudoku.json;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.notation.Excerpt;
import sudoku.problem.Problem.Code;

/**
 * The members of a JSON object, matched in any letter case. An unknown or repeated one is refused,
 * so that a slip never turns a check off.
 */
public final class Members {
  private final Json object;
  private final List<String> names;
  private final Code code;
  private final @Nullable Json[] values;

  /** Takes the names that are allowed, and the code for a member that is missing or mistyped. */
  public Members(Json object, Code code, String... allowed) {
    this.object = object;
    this.code = code;
    names = List.of(allowed);
    values = new Json[allowed.length];
    if (!object.isObject()) return;
    for (Json member : object.children) {
      int slot = 0;
      while (slot < allowed.length && !allowed[slot].equalsIgnoreCase(member.name)) slot++;
      if (slot == allowed.length) {
        throw member.problem(
            Code.INVALID_REQUEST,
            "The member " + Excerpt.of(member.name) + " is unknown. The members here are "
                + String.join(", ", names) + ".");
      }
      if (values[slot] != null) {
        throw member.problem(
            Code.INVALID_REQUEST,
            "The member \"" + allowed[slot] + "\" is there twice. Keep just one.");
      }
      values[slot] = member;
    }
  }

  /** The members of a value that has to be an object, such as the example. */
  public static Members ofObject(Json value, Code code, String example, String... allowed) {
    if (!value.isObject()) throw value.mustBe(code, "an object such as " + example);
    return new Members(value, code, allowed);
  }

  /** A member that must be there. A bare array or string stands for it. */
  public Json subject(String name) {
    if (object.isArray() || object.isString()) return object;
    if (!object.isObject()) throw object.mustBe(code, "a request object, an array or a string");
    return required(name);
  }

  public Json required(String name) {
    Json value = optional(name);
    if (value == null) {
      throw object.problem(
          code, "The member \"" + name + "\" is missing or null, and it is required.");
    }
    return value;
  }

  /** A member for which null means absent. */
  public @Nullable Json optional(String name) {
    Json value = values[names.indexOf(name)];
    return value == null || value.isNull() ? null : value;
  }

  /** A member that may be absent but not null, since its absence means fewer checks. */
  public @Nullable Json neverNull(String name) {
    Json value = values[names.indexOf(name)];
    if (value != null && value.isNull()) {
      throw value.problem(
          code, "The member \"" + name + "\" is null. Give it a value, or leave it out.");
    }
    return value;
  }

  public boolean flag(String name) {
    Json value = optional(name);
    if (value == null) return false;
    if (!value.isBoolean()) throw value.mustBe(code, "true or false");
    return Boolean.parseBoolean(value.text);
  }
}
