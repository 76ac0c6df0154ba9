package sudoku.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Append a clue to {@link Rule} and run this: it names each place that still lacks the clue. Whether
 * each place is right is for the other tests, most of which run over every type.
 */
class ClueChecklistTest {
  private static final String WEB = "src/main/resources/web/v1/";
  private static final String LINKS = "src/main/java/sudoku/links/";

  /** The types that a format has no key for. f-puzzles keeps a one-of clue in its cell. */
  private static final Set<Rule> NOT_IN_F_PUZZLES = Set.of(Rule.GREATER, Rule.ONE_OF);

  private static final Set<Rule> NOT_IN_SUDOKU_MAKER =
      Set.of(Rule.GREATER, Rule.ONE_OF, Rule.NABNER, Rule.ZIPPER);

  @ParameterizedTest
  @MethodSource("sudoku.core.CluePropertiesTest#clueTypes")
  void aTypeOfClueIsInEveryPlaceThatNeedsIt(Rule type) throws IOException {
    String id = type.id();
    String mention = "Rule\\." + type.name() + "\\b|\"" + id + "\"";
    List<String> lacks = new ArrayList<>();
    if (!canBePlaced(type)) lacks.add("a row in ClueTypes, for the validator and the search");
    if (!hasOracle(type)) lacks.add("a row in RandomClues, which is the tests' oracle");
    else if (!hasCanonicalForm(type)) lacks.add("a row in CanonicalClues, for --duplicates");
    if (!isInOpenApi(id))
      lacks.add("its name in ClueType of openapi.yaml, in the enum and the table");
    if (!has(WEB + "sudoku-validator.d.ts", "type ClueType =[^;]*\"" + id + "\"")) {
      lacks.add("its name in ClueType of sudoku-validator.d.ts");
    }
    if (!has("src/browser/module/draw/clues.js", "(?m)^  " + id + ": ")) {
      lacks.add("a row in draw/clues.js, which draws and explains it on the board");
    }
    if (!has("src/browser/test/support/every-rule.js", "clues\\(\"" + id + "\"")) {
      lacks.add("an example in every-rule.js, for the board's tests and docs/clues.png");
    }
    if (!NOT_IN_F_PUZZLES.contains(type) && !has(LINKS + "fpuzzles/FPuzzleClues.java", mention)) {
      lacks.add("a row in FPuzzleClues, or a place in NOT_IN_F_PUZZLES");
    }
    if (!NOT_IN_SUDOKU_MAKER.contains(type) && !has(LINKS + "maker/MakerClues.java", mention)) {
      lacks.add("a row in MakerClues, or a place in NOT_IN_SUDOKU_MAKER");
    }
    if (!has("docs/variants.md", "(?m)^\\|[^|]*`" + id + "`"))
      lacks.add("a row in docs/variants.md");
    assertEquals(List.of(), lacks, "What " + id + " still lacks");
  }

  /** A clue with no cells is always refused, but only a type with no row is refused for its type. */
  private static boolean canBePlaced(Rule type) {
    try {
      Rules.classic().withClue(Clue.of(type, List.of()));
      return true;
    } catch (InvalidRulesException refusal) {
      return !refusal.part().orElse("").equals("type");
    }
  }

  private static boolean hasOracle(Rule type) {
    try {
      return new RandomClues(Rules.classic(), new Random(0)).of(type).type() == type;
    } catch (IllegalArgumentException noRow) {
      return false;
    }
  }

  private static boolean hasCanonicalForm(Rule type) {
    Clue example = new RandomClues(Rules.classic(), new Random(0)).of(type);
    try {
      List<Clue> parts = Rules.classic().withClue(example).canonicalClues();
      return parts.stream().allMatch(part -> part.type() == type);
    } catch (IllegalStateException | InvalidRulesException noRow) {
      return false;
    }
  }

  private static boolean isInOpenApi(String id) throws IOException {
    JsonNode schema = new YAMLMapper()
        .readTree(Path.of(WEB, "openapi.yaml").toFile())
        .at("/components/schemas/ClueType");
    return schema.get("enum").toString().contains("\"" + id + "\"")
        && schema.get("description").asText().contains("`" + id + "`");
  }

  private static boolean has(String file, String regex) throws IOException {
    return Pattern.compile(regex).matcher(Files.readString(Path.of(file))).find();
  }
}
