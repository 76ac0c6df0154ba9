package sudoku.links;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import sudoku.links.drawings.Drawing;
import sudoku.problem.Problem;

/** Whatever stands in place of a value, a link is read, drawn and written for players, or refused in a setter's words. */
class DamageTest {
  /** A string that is no member's name, a number, a literal, or a list of those. */
  private static final Pattern VALUE =
      Pattern.compile("(?<=[:,\\[])(?:'[^']*'|[-\\w.]+|\\[[^\\[\\]{}]*])(?=[,}\\]])");

  private static final List<String> JUNK = List.of(
      "null",
      "true",
      "-1",
      "0",
      "99",
      "2147483647",
      "-2147483648",
      "1e999",
      "'x'",
      "'R0C9'",
      "[]",
      "[[7]]",
      "{'a':1}");

  private static final Pattern PROGRAMMERS_WORDS = Pattern.compile("JSON|array|object|member|/v1/");

  @ParameterizedTest
  @FieldSource("sudoku.links.Documents#ALL")
  void anyOneValueMayBeWrong(String sound) {
    assertEquals(0, open(sound).picture().get().omitted());
    for (MatchResult value : VALUE.matcher(sound).results().toList()) {
      for (String junk : JUNK) {
        check(sound.substring(0, value.start()) + junk + sound.substring(value.end()));
      }
    }
  }

  private static void check(String document) {
    Link link;
    try {
      link = open(document);
    } catch (Problem refusal) {
      assertEquals(422, refusal.code.status, document);
      assertFalse(PROGRAMMERS_WORDS.matcher(refusal.detail).find(), refusal.detail);
      return;
    }
    for (Drawing drawing : link.picture().get().drawings()) {
      assertTrue(
          drawing.shape().points().stream().allMatch(at -> Double.isFinite(at.x() + at.y())),
          document);
    }
    assertDoesNotThrow(() -> ForPlayersTest.samePuzzle(link), document);
  }

  private static Link open(String document) {
    return new Links(1 << 20).open(Packer.link(document));
  }
}
