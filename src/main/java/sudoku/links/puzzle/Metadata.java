package sudoku.links.puzzle;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.core.Grid;
import sudoku.json.Json;
import sudoku.links.data.Node;
import sudoku.notation.Notation;
import sudoku.problem.Problem;

/**
 * A puzzle's title, author, rule text and solution. Besides its own members, a link may have them in
 * the labels of drawn cages, as SudokuPad lets it: "rules: Normal rules apply."
 */
public final class Metadata {
  private static final Pattern LABEL =
      Pattern.compile("(?i)\\s*(?:(solution|title|author|rules|msg[a-z]*):|fow$|foglight$)");

  /** The labels that a player needs. The others hold the solution, or what a winner is told. */
  private static final Pattern PLAYERS_LABEL =
      Pattern.compile("(?i)\\s*(?:(?:title|author|rules):|fow$|foglight$)");

  private String title;
  private String author;
  private final Set<String> ruleTexts = new LinkedHashSet<>();
  private String solution = "";
  private boolean lightsFog;

  public Metadata(Node title, Node author, Node rules) {
    this.title = words(title);
    this.author = words(author);
    for (Node text : rules.isList() ? rules.elements() : List.of(rules)) ruleTexts.add(words(text));
  }

  private static String words(Node text) {
    Json json = text.json();
    return json != null && (json.isString() || json.isNumber()) ? text.text() : "";
  }

  /** Whether a cage is nothing to draw: it has no cells, or its label is metadata or lights the fog. */
  public static boolean isNoDrawing(Node cage) {
    return !cage.get("cells").isPresent()
        || LABEL.matcher(cage.get("value").text()).lookingAt();
  }

  /** A list of cages, without those that are neither drawn nor labelled for a player. */
  public static Node cagesForPlayers(Node cages) {
    return cages.keeping(Metadata::isForPlayers);
  }

  /** A damaged cage stays, since it counts as an unread drawing. */
  private static boolean isForPlayers(Node cage) {
    try {
      return !isNoDrawing(cage) || PLAYERS_LABEL.matcher(labelOf(cage)).lookingAt();
    } catch (Problem damaged) {
      return true;
    }
  }

  /** Reads the labels of a list of cages. Rule texts add up, and otherwise the first counts. */
  public void readLabels(Node cages) {
    if (!cages.isList()) return;
    for (Node cage : cages.elements()) {
      String label = labelOf(cage);
      Matcher start = LABEL.matcher(label);
      if (!start.lookingAt()) continue;
      if (start.group(1) == null) {
        lightsFog = true;
        continue;
      }
      String text = label.substring(start.end()).strip();
      switch (start.group(1).toLowerCase(Locale.ROOT)) {
        case "title" -> title = title.isEmpty() ? text : title;
        case "author" -> author = author.isEmpty() ? text : author;
        case "solution" -> solution = solution.isEmpty() ? text : solution;
        case "rules" -> ruleTexts.add(text);
        default -> {}
      }
    }
  }

  /** A damaged drawing refuses no link. */
  private static String labelOf(Node cage) {
    try {
      return cage.get("value").text();
    } catch (Problem damaged) {
      return "";
    }
  }

  public Map<String, String> about() {
    Map<String, String> about = new LinkedHashMap<>();
    about.put("title", title);
    about.put("author", author);
    about.put(
        "ruleset",
        String.join("\n\n", ruleTexts.stream().filter(text -> !text.isEmpty()).toList()));
    about.values().removeIf(String::isEmpty);
    return about;
  }

  /** Whether a cage's label makes its cells a light in the fog. */
  public boolean lightsFog() {
    return lightsFog;
  }

  /** The key in a cage's label, if one has a whole key. */
  public Optional<Grid> key(RulesBuilder builder) {
    return key(solution, builder);
  }

  /** The key in a text such as "1234…" or "1,2,3,4,…". */
  public static Optional<Grid> key(String digits, RulesBuilder builder) {
    return key(
        List.of(digits.split(digits.contains(",") ? "," : "", builder.places.count() + 2)),
        builder);
  }

  /** The key that some digits make in reading order. With an unknown cell, they make none. */
  public static Optional<Grid> key(List<String> marks, RulesBuilder builder) {
    List<String> written = marks.stream().filter(mark -> !mark.isEmpty()).toList();
    if (written.size() != builder.places.count()) return Optional.empty();
    List<Long> digits =
        written.stream().map(mark -> Notation.wholeNumber(mark.strip())).toList();
    if (digits.stream().anyMatch(digit -> digit < 1)) return Optional.empty();
    return Optional.of(builder.grid(position -> digits.get(position).intValue()));
  }
}
