package sudoku.links.data;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.core.Cell;
import sudoku.json.Json;
import sudoku.json.JsonReader;
import sudoku.json.JsonWriter;
import sudoku.notation.Excerpt;
import sudoku.notation.Notation;
import sudoku.problem.Problem;

/**
 * A value in a link's JSON. Numbers are often strings there, and a member that is null, false or
 * empty counts as absent.
 *
 * @param part what a setter calls the thing that it belongs to, such as "thermometer at r1c1"
 */
public record Node(String part, @Nullable Json json) {
  private static final Pattern CELL = Pattern.compile("(?i)R(\\d{1,3})C(\\d{1,3})");
  private static final Pattern DECIMAL =
      Pattern.compile("-?(\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30})([eE][-+]?\\d{1,3})?");

  /** No longer text is searched for a letter, since one value may be asked thousands of times. */
  private static final int LONGEST_BLANK = 1_000;

  /** Far more than a puzzle has keys. It bounds the cost of looking one up. */
  private static final int MOST_MEMBERS = 100;

  /** The same value, for which messages use this name, as they do for all that is in it. */
  public Node called(String name) {
    return new Node(name, json);
  }

  public boolean isPresent() {
    if (json == null || json.isNull()) return false;
    if (json.isArray() || json.isObject()) return !json.children.isEmpty();
    if (json.isBoolean()) return Boolean.parseBoolean(json.text);
    return json.text.length() > LONGEST_BLANK || !json.text.isBlank();
  }

  /** Whether it is written as false, for a member that is true unless it says so. */
  public boolean isFalse() {
    return json != null && json.text.equals("false");
  }

  public boolean isList() {
    return json != null && json.isArray();
  }

  /** Its name in the object that holds it. */
  public String name() {
    return json == null ? "" : json.name;
  }

  /** A string, number or literal as it was written; "" if it is absent. */
  public String text() {
    return json != null && isPresent() ? json.text : "";
  }

  /** As in JavaScript, the last of two members with one name counts. */
  public Node get(String name) {
    Json found = null;
    for (Json member : children(true)) {
      if (member.name.equals(name)) found = member;
    }
    return new Node(part, found);
  }

  /** A member that may be empty but not missing, for then its rule may lie under another name. */
  public Node required(String name) {
    Node member = get(name);
    if (member.json == null) throw damaged();
    return member;
  }

  public List<Node> members() {
    return children(true).stream().map(member -> new Node(part, member)).toList();
  }

  public List<Node> elements() {
    return children(false).stream().map(element -> new Node(part, element)).toList();
  }

  /** An element of a list, which is absent if the list has none at that index. */
  public Node element(int index) {
    List<Json> all = children(false);
    return new Node(part, index >= 0 && index < all.size() ? all.get(index) : null);
  }

  private List<Json> children(boolean named) {
    if (json == null || !isPresent()) return List.of();
    if (named ? json.isObject() && json.children.size() <= MOST_MEMBERS : json.isArray()) {
      return json.children;
    }
    throw damaged();
  }

  public int number() {
    if (!isPresent()) throw damaged();
    long number = Notation.wholeNumber(text().strip());
    if (number != Notation.UNREADABLE) return (int) number;
    throw Refusals.slipOrUnsupported(
        "The " + part + " has " + Excerpt.of(text()) + " where it needs a whole number.");
  }

  public int numberOr(int fallback) {
    return optionalNumber().orElse(fallback);
  }

  public OptionalInt optionalNumber() {
    return isPresent() ? OptionalInt.of(number()) : OptionalInt.empty();
  }

  public List<Integer> numbers() {
    return elements().stream().filter(Node::isPresent).map(Node::number).toList();
  }

  /** A number that may have a fraction, or NaN for anything else. */
  public double decimal() {
    return DECIMAL.matcher(text()).matches() ? Double.parseDouble(text()) : Double.NaN;
  }

  public boolean isCell() {
    return CELL.matcher(text()).matches();
  }

  /** A cell as f-puzzles names it: "R1C2", or "R0C2" for the one above the grid. */
  public Cell cell() {
    Matcher name = CELL.matcher(text());
    if (!name.matches()) throw damaged();
    return new Cell(Integer.parseInt(name.group(1)) - 1, Integer.parseInt(name.group(2)) - 1);
  }

  public List<Cell> cells() {
    return elements().stream().map(Node::cell).toList();
  }

  /** A copy of an object, with only the members that {@link #get} finds under these names. */
  public Node only(String... names) {
    return holding(
        Stream.of(names).map(this::get).filter(member -> member.json != null).toList());
  }

  /** A copy of an object, without these members. */
  public Node without(String... names) {
    return keeping(member -> !List.of(names).contains(member.name()));
  }

  /** A copy of an object, with one more member. */
  public Node plus(String name, int number) {
    List<Node> members = new ArrayList<>(members());
    members.add(new Node(part, JsonReader.parse(Integer.toString(number)).standingFor(name)));
    return holding(members);
  }

  /** A copy of a list or an object, with only the elements or members that pass a test. */
  public Node keeping(Predicate<Node> test) {
    return holding(contents().stream().filter(test).toList());
  }

  /** A copy of a list or an object, with each element or member changed. */
  public Node changing(UnaryOperator<Node> change) {
    return changingByIndex((child, index) -> change.apply(child));
  }

  public Node changingByIndex(BiFunction<Node, Integer, Node> change) {
    List<Node> all = contents();
    return holding(IntStream.range(0, all.size())
        .mapToObj(i -> change.apply(all.get(i), i))
        .toList());
  }

  /** The value as JSON text, with every number as it was written. */
  public String toJson() {
    if (json == null) return "null";
    if (json.isString()) return quoted(json.text);
    if (json.isArray())
      return contents().stream().map(Node::toJson).collect(joining(",", "[", "]"));
    if (!json.isObject()) return json.text;
    return contents().stream()
        .map(member -> quoted(member.name()) + ":" + member.toJson())
        .collect(joining(",", "{", "}"));
  }

  private static String quoted(String text) {
    return new JsonWriter().value(text).toString();
  }

  /** Its elements or members. Any other value has none, and so every copy of it is the same. */
  private List<Node> contents() {
    return json == null
        ? List.of()
        : json.children.stream().map(child -> new Node(part, child)).toList();
  }

  private Node holding(List<Node> contents) {
    return json == null
        ? this
        : new Node(part, json.with(contents.stream().map(Node::json).toList()));
  }

  public Problem damaged() {
    return Refusals.damaged("the " + part + " cannot be read");
  }

  /** Takes what it has that we cannot judge, such as "custom code". */
  public Problem unsupported(String what) {
    return Refusals.unsupported("The " + part + " has " + what);
  }
}
