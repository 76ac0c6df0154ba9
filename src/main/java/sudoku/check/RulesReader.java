package sudoku.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.core.Cell;
import sudoku.core.InvalidRulesException;
import sudoku.core.Rule;
import sudoku.core.Rules;
import sudoku.core.Symbols;
import sudoku.json.Json;
import sudoku.json.Members;
import sudoku.notation.Notation;
import sudoku.problem.Problem.Code;
import sudoku.problem.RuleLimits;

/** Reads the {@code rules} and {@code symbols} members. A classic request never loads this class. */
final class RulesReader {
  private static final Code INVALID = Code.INVALID_RULES;

  static final List<Rule> GRID_WIDE =
      Stream.of(Rule.values()).filter(Rule::isGridWide).toList();

  static final String[] MEMBERS = Stream.concat(
          Stream.of("size", "box", "regions", "diagonals", "extraRegions", "cages", "clues"),
          GRID_WIDE.stream().map(RulesReader::memberFor))
      .toArray(String[]::new);

  private static final int LABEL_LENGTH = 32;

  private RulesReader() {}

  static Rules rules(Json value) {
    Members members = Members.ofObject(value, INVALID, "{\"size\": 6}", MEMBERS);
    Rules rules = withDiagonals(layout(members), members.optional("diagonals"));
    Json extraRegions = members.optional("extraRegions");
    if (extraRegions != null) {
      if (elements(extraRegions, "regions").size() > RuleLimits.EXTRA_REGIONS) {
        throw extraRegions.mustBe(INVALID, "no longer than " + RuleLimits.EXTRA_REGIONS);
      }
      for (Json region : extraRegions.children) rules = withExtraRegion(rules, region);
    }
    Json cages = members.optional("cages");
    if (cages != null) {
      for (Json cage : elements(cages, "cages")) rules = withCage(rules, cage);
    }
    for (Rule rule : GRID_WIDE) {
      if (members.flag(memberFor(rule))) rules = rules.withGridWide(rule);
    }
    Json clues = members.optional("clues");
    return clues == null ? rules : ClueReader.withClues(rules, clues);
  }

  /** The name of the member that turns a grid-wide rule on. */
  static String memberFor(Rule rule) {
    return rule == Rule.DISJOINT_GROUP ? "disjointGroups" : rule.id();
  }

  static Symbols symbols(Json value, int size) {
    int count = countLabels(value, Code.INVALID_REQUEST);
    if (count != size) {
      throw value.problem(
          Code.INVALID_REQUEST,
          "There are " + count + " symbols, but the grid has " + size + " digits. "
              + new Notation(size, Symbols.none()).sizeAdvice());
    }
    return build(
        Code.INVALID_REQUEST, value, value, () -> Symbols.of(labels(value, Code.INVALID_REQUEST)));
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
      // A row of the wrong length is refused for that alone, so its labels are not read.
      numbered[row] = new int[countLabels(rows.get(row), INVALID)];
      if (numbered[row].length != size) continue;
      List<String> labels = labels(rows.get(row), INVALID);
      Arrays.setAll(
          numbered[row], col -> numbers.computeIfAbsent(labels.get(col), unused -> numbers.size()));
    }
    return build(INVALID, regions, regions, () -> Rules.ofRegions(numbered));
  }

  private static Rules withDiagonals(Rules rules, @Nullable Json which) {
    if (which == null) return rules;
    if (which.isBoolean()) return Boolean.parseBoolean(which.text) ? rules.withDiagonals() : rules;
    if (which.text.equalsIgnoreCase("falling")) return rules.withFallingDiagonal();
    if (which.text.equalsIgnoreCase("rising")) return rules.withRisingDiagonal();
    throw which.mustBe(INVALID, "true, false, \"falling\" or \"rising\"");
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

  static List<Cell> cells(Json list) {
    return elements(list, "cells").stream().map(RulesReader::cell).toList();
  }

  private static Cell cell(Json cell) {
    if (cell.isObject()) {
      Members members = new Members(cell, INVALID, "row", "col");
      return new Cell(whole(members.required("row")), whole(members.required("col")));
    }
    try {
      return Cell.parse(cell.text);
    } catch (IllegalArgumentException e) {
      throw cell.mustBe(INVALID, "a cell such as \"r1c2\" or {\"row\": 0, \"col\": 1}");
    }
  }

  private static int countLabels(Json value, Code code) {
    if (value.isArray()) return value.children.size();
    if (value.isString()) return value.text.codePointCount(0, value.text.length());
    throw value.mustBe(code, "a string or an array");
  }

  /** A string's characters, or an array's strings and numbers. */
  private static List<String> labels(Json value, Code code) {
    if (value.isString())
      return value.text.codePoints().mapToObj(Character::toString).toList();
    List<String> labels = new ArrayList<>();
    for (Json label : value.children) {
      if (!(label.isString() || label.isNumber())
          || label.text.codePointCount(0, label.text.length()) > LABEL_LENGTH) {
        throw label.mustBe(code, "a number or a string of at most " + LABEL_LENGTH + " characters");
      }
      OptionalInt number = label.intValue();
      labels.add(number.isPresent() ? Integer.toString(number.getAsInt()) : label.text);
    }
    return labels;
  }

  static List<Json> elements(Json array, String what) {
    if (!array.isArray()) throw array.mustBe(INVALID, "an array of " + what);
    return array.children;
  }

  static int whole(Json value) {
    OptionalInt number = value.intValue();
    if (number.isEmpty()) throw value.mustBe(INVALID, "a whole number that fits 32 bits");
    return number.getAsInt();
  }
}
