package sudoku.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.api.Problem.Code;
import sudoku.core.Cell;
import sudoku.core.InvalidRulesException;
import sudoku.core.Rules;
import sudoku.core.Symbols;
import sudoku.text.Notation;

/** Reads the {@code rules} and {@code symbols} members. A classic request never loads this class. */
final class RulesReader {
  private static final Code INVALID = Code.INVALID_RULES;
  private static final Pattern CELL_NAME =
      Pattern.compile("r(\\d{1,4})c(\\d{1,4})", Pattern.CASE_INSENSITIVE);

  private RulesReader() {}

  static Rules rules(Json value) {
    Members members = Members.ofObject(
        value,
        INVALID,
        "{\"size\": 6}",
        "size",
        "box",
        "regions",
        "diagonals",
        "extraRegions",
        "cages");
    Rules rules = layout(members);
    if (members.flag("diagonals")) rules = rules.withDiagonals();
    Json extraRegions = members.optional("extraRegions");
    if (extraRegions != null) {
      if (elements(extraRegions, "regions").size() > Limits.EXTRA_REGIONS) {
        throw extraRegions.mustBe(INVALID, "no longer than " + Limits.EXTRA_REGIONS);
      }
      for (Json region : extraRegions.children) rules = withExtraRegion(rules, region);
    }
    Json cages = members.optional("cages");
    if (cages != null) {
      for (Json cage : elements(cages, "cages")) rules = withCage(rules, cage);
    }
    return rules;
  }

  static Symbols symbols(Json value, int size) {
    List<String> symbols = labels(value, Code.INVALID_REQUEST);
    if (symbols.size() != size) {
      throw value.problem(
          Code.INVALID_REQUEST,
          "There are " + symbols.size() + " symbols, but the grid has " + size + " digits. "
              + new Notation(size, Symbols.none()).sizeAdvice());
    }
    return build(Code.INVALID_REQUEST, value, value, () -> Symbols.of(symbols));
  }

  private static Rules layout(Members members) {
    Json sizeValue = members.optional("size");
    int size = sizeValue == null ? Rules.classic().size() : whole(sizeValue);
    if (sizeValue != null && (size < Rules.MIN_SIZE || size > Rules.MAX_SIZE)) {
      throw sizeValue.mustBe(INVALID, "from " + Rules.MIN_SIZE + " to " + Rules.MAX_SIZE);
    }
    Json box = members.optional("box");
    Json regions = members.optional("regions");
    if (box != null && regions != null) {
      throw box.problem(
          INVALID,
          "The rules have both \"box\" and \"regions\". Regions take the place of boxes, so send one.");
    }
    if (box != null) return boxes(box, size);
    if (regions != null) return regions(regions, size);
    return sizeValue == null
        ? Rules.classic()
        : build(INVALID, sizeValue, sizeValue, () -> Rules.ofSize(size));
  }

  private static Rules boxes(Json box, int size) {
    Members members = Members.ofObject(box, INVALID, "{\"rows\": 2, \"cols\": 3}", "rows", "cols");
    int rows = whole(members.required("rows"));
    int cols = whole(members.required("cols"));
    if ((long) rows * cols != size) {
      throw box.problem(
          INVALID,
          "A " + rows + "×" + cols + " box does not have " + size
              + " cells. Change the box, or set \"size\".");
    }
    return build(INVALID, box, box, () -> Rules.ofBoxes(rows, cols));
  }

  private static Rules regions(Json regions, int size) {
    List<Json> rows = elements(regions, "rows of labels");
    if (rows.size() != size) {
      throw regions.problem(
          INVALID,
          "The regions have " + Notation.count(rows.size(), "row") + "; they need " + size
              + ". Change them, or set \"size\".");
    }
    Map<String, Integer> numbers = new HashMap<>();
    int[][] numbered = new int[size][];
    for (int row = 0; row < size; row++) {
      numbered[row] = labels(rows.get(row), INVALID).stream()
          .mapToInt(label -> numbers.computeIfAbsent(label, unused -> numbers.size()))
          .toArray();
    }
    return build(INVALID, regions, regions, () -> Rules.ofRegions(numbered));
  }

  private static Rules withExtraRegion(Rules rules, Json region) {
    return build(INVALID, region, region, () -> rules.withExtraRegion(cells(region)));
  }

  private static Rules withCage(Rules rules, Json cage) {
    Members members = Members.ofObject(
        cage, INVALID, "{\"sum\": 3, \"cells\": [\"r1c1\", \"r1c2\"]}", "sum", "cells");
    Json cells = members.required("cells");
    Json sum = members.optional("sum");
    return build(
        INVALID,
        cage,
        cells,
        () ->
            sum == null ? rules.withCage(cells(cells)) : rules.withCage(whole(sum), cells(cells)));
  }

  /** Runs a step of the core, and points its refusal at the part or at one element of its list. */
  private static <T> T build(Code code, Json part, Json list, Supplier<T> step) {
    try {
      return step.get();
    } catch (InvalidRulesException e) {
      Json culprit = e.element().isPresent() && list.isArray()
          ? list.children.get(e.element().getAsInt())
          : part;
      throw culprit.problem(code, String.valueOf(e.getMessage()));
    }
  }

  private static List<Cell> cells(Json list) {
    return elements(list, "cells").stream().map(RulesReader::cell).toList();
  }

  private static Cell cell(Json cell) {
    if (cell.isObject()) {
      Members members = new Members(cell, INVALID, "row", "col");
      return new Cell(whole(members.required("row")), whole(members.required("col")));
    }
    Matcher name = CELL_NAME.matcher(cell.text.strip());
    if (!name.matches())
      throw cell.mustBe(INVALID, "a cell such as \"r1c2\" or {\"row\": 0, \"col\": 1}");
    return new Cell(Integer.parseInt(name.group(1)) - 1, Integer.parseInt(name.group(2)) - 1);
  }

  /** A string's characters, or an array's strings and numbers. */
  private static List<String> labels(Json value, Code code) {
    if (!value.isString() && !value.isArray()) throw value.mustBe(code, "a string or an array");
    if (value.isString())
      return value.text.codePoints().mapToObj(Character::toString).toList();
    List<String> labels = new ArrayList<>();
    for (Json label : value.children) {
      if (!(label.isString() || label.isNumber())
          || label.text.codePointCount(0, label.text.length()) > Limits.LABEL_LENGTH) {
        throw label.mustBe(
            code, "a number or a string of at most " + Limits.LABEL_LENGTH + " characters");
      }
      long number = label.wholeNumber();
      labels.add(number == Notation.UNREADABLE ? label.text : Long.toString(number));
    }
    return labels;
  }

  private static List<Json> elements(Json array, String what) {
    if (!array.isArray()) throw array.mustBe(INVALID, "an array of " + what);
    return array.children;
  }

  private static int whole(Json value) {
    long number = value.wholeNumber();
    if (number == Notation.UNREADABLE)
      throw value.mustBe(INVALID, "a whole number that fits 32 bits");
    return (int) number;
  }
}
