package sudoku.check;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.json.JsonReader;
import sudoku.problem.Problem;
import sudoku.text.guard.WatchedMember;

class IgnoredTest {
  private static final String GRID = "123456789".repeat(9);

  private static boolean matters(String member) {
    String object = "{" + member.replace('\'', '"').replace("GRID", GRID) + "}";
    return Ignored.couldChangeAVerdict(
        JsonReader.parse(object).children.get(0), Answers.reader().notation());
  }

  @Test
  void everyMemberOfARequestOrItsRulesIsWatchedButTheSize() {
    Stream<String> members = Stream.of(
            QuestionReader.members(Task.VALIDATE),
            QuestionReader.members(Task.ANALYZE),
            List.of(RulesReader.MEMBERS))
        .flatMap(List::stream);
    assertEquals(
        List.of("size"),
        members.filter(name -> WatchedMember.named(name) == null).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'diagonal': true",
        "'Diagonals': 'falling'",
        "'anti_knight': 1",
        "'antiknigt': true",
        "'soluton': 'GRID'",
        "'puzzel': [[1], [2], [3], [4]]",
        "'puzzel': 'https://sudokupad.app/abcdefgh'",
        "'rule': {'size': 9}",
        "'cage': [{'sum': 3}]",
        "'symbol': 'ABCDEFGHI'",
        "'findMistake': true"
      })
  void aNearNameWithAValueThatItCouldHaveMatters(String member) {
    assertTrue(matters(member));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'guid': '7f3a'",
        "'guid': '12345678-9012-3456-7890-123456789012'",
        "'clues': 27",
        "'solutions': 1",
        "'grade': 'hard'",
        "'size': 9",
        "'roles': ['setter']",
        "'pages': [1, 2]",
        "'region': 'EU'",
        "'diagonals': null",
        "'published': true"
      })
  void anyOtherMemberDoesNot(String member) {
    assertFalse(matters(member));
  }

  @ParameterizedTest
  @ValueSource(strings = {"puzzle", "Diagonals", "anti-knight", "rules[diagonals]", "rules.size"})
  void aQueryMayNotNameAMember(String name) {
    Problem problem = assertThrows(Problem.class, () -> Ignored.checkQueryParameter(name));
    assertEquals(Problem.Code.INVALID_REQUEST, problem.code);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "_", "size", "guid", "utm_source", "[", "."})
  void anyOtherQueryIsIgnored(String name) {
    assertDoesNotThrow(() -> Ignored.checkQueryParameter(name));
  }
}
