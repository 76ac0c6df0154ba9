package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static sudoku.Grids.SOLVED;
import static sudoku.api.Client.problem;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryTest {
  private static Request request(Route route, String query) {
    return new Request(route.method, route.path, query, Map.of(), SOLVED, false, 10_000);
  }

  @ParameterizedTest
  @CsvSource({
    "diagonals=true, diagonals",
    "diagonals, diagonals",
    "v=2&FINDMISTAKES=1, findMistakes",
    "puzzle=%, puzzle",
    "%70uzzle=, puzzle",
    "rules%5Bdiagonals%5D=true, rules",
    "rules.antiKnight=true, rules",
    "advise=true, advise",
    "grade=true, grade",
    "forPlayers=true, forPlayers"
  })
  void aQueryThatNamesAMemberIsRefused(String query, String member) {
    assertEquals(
        "invalid_request - The query string has \"" + member
            + "\", but only the body is read. Send the whole request there, as JSON.",
        problem(Client.send(request(Route.VALIDATE, query))));
  }

  @ParameterizedTest
  @EnumSource(Route.class)
  void everyRouteThatJudgesRefusesItAndNoFileDoes(Route route) {
    assertEquals(
        route.method.equals("POST") ? 422 : 200,
        Client.handle(request(route, "puzzle=" + SOLVED)).status());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "v=2",
        "utm_source=puzzle&_=17",
        "size=9",
        "next=a%26diagonals=true",
        "&&=",
        "%zz=%"
      })
  void anyOtherQueryIsIgnored(String query) {
    assertEquals(Client.validate(SOLVED), Client.send(request(Route.VALIDATE, query)));
  }

  @Test
  void aRefusalRepeatsNothingOfTheQuery() {
    assertEquals(
        Client.send(request(Route.VALIDATE, "rules")),
        Client.send(request(Route.VALIDATE, "rules[<script>]=<script>")));
  }
}
