package sudoku.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.core.Symbols;
import sudoku.notation.Notation;

/**
 * Runs the examples in docs/text.md and src/test/resources/texts. An example is a text in a fence, and then a list
 * of what it is read as. Its size is 4, unless the fence opens as {@code ~~~text 9}.
 */
class ExamplesTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("(?m)^~~~text ?(\\d*)\n((?s:.*?))^~~~\n\n((?:- .*\n)+)");

  static List<Arguments> examples() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(Path.of("docs/text.md")));
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/texts"))) {
      files.sorted().forEach(pages::add);
    }
    List<Arguments> examples = new ArrayList<>();
    for (Path page : pages) {
      String markdown = Files.readString(page).replace("\r", "");
      List<MatchResult> found = EXAMPLE.matcher(markdown).results().toList();
      assertEquals(markdown.split("~~~text", -1).length - 1, found.size(), page.toString());
      for (MatchResult example : found) {
        int size = example.group(1).isEmpty() ? 4 : Integer.parseInt(example.group(1));
        examples.add(Arguments.of(page.getFileName(), size, example.group(2), example.group(3)));
      }
    }
    return examples;
  }

  @ParameterizedTest(name = "{0} {index}")
  @MethodSource("examples")
  void aTextIsReadAsItsExampleSays(Path page, int size, String text, String reading) {
    Notation notation = new Notation(size, Symbols.none());
    assertEquals(reading, Texts.described(text, notation), page + "\n" + text);
    String asWindowsSavesIt = "\uFEFF" + text.replace("\n", "\r\n");
    assertEquals(reading, Texts.described(asWindowsSavesIt, notation), page + "\n" + text);
  }
}
