package sudoku.links;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.cell;
import static sudoku.Grids.cells;
import static sudoku.Grids.drawn;
import static sudoku.links.Packer.link;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.core.Cage;
import sudoku.core.Cell;
import sudoku.core.Clue;
import sudoku.core.Rule;
import sudoku.core.Rules;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

class LinksTest {
  /** With enough different characters that its data has pluses and slashes. */
  private static final String TITLE = "<b>Ünï</b> 🙂 aaaaaaaaaaaa"
      + new String(IntStream.range(0x4E00, 0x4F00).toArray(), 0, 0x100);

  private static final String LINK = link(
      "{'value':1,'given':true},{'value':'2'}",
      "'title':'" + TITLE + "','author':'','ruleset':'Normal.'");
  private static final String DATA = LINK.substring(LINK.indexOf("N4Ig"));
  private static final List<Cell> TWO = cells("r1c1", "r1c2");

  private static Link open(String link) {
    assertTrue(Links.IS_LINK.test(link), link);
    return new Links(1 << 20).open(link);
  }

  private static Rules rules(String members) {
    return open(link("", members)).rules();
  }

  private static String refusal(String link) {
    Problem problem = assertThrows(Problem.class, () -> open(link));
    return problem.code + " " + problem.detail;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://www.f-puzzles.com/?load=%s&x=1",
        "f-puzzles.com?x=1&load=%s",
        "HTTP://F-PUZZLES.COM/?load=%s#",
        "https://sudokupad.app/fpuzzles%s?setting-nogrid=1",
        "beta.sudokupad.app/fpuz%s",
        "<https://sudokupad.app/?puzzleid=fpuzzles%s>",
        "https://app.crackingthecryptic.com/sudoku/fpuzzles%s",
        "\"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles%s\"",
        "https://example.org/play/fpuzzles%s",
        "example.org:8080/?a=1&puzzleid=fpuz%s",
        "http://localhost/fpuzzles/%s",
        "fpuzzles%s",
        "fpuz%s",
        "%s"
      })
  void everyFormHoldsTheSamePuzzle(String form) {
    assertTrue(DATA.contains("+") && DATA.contains("/"), DATA);
    for (String data :
        List.of(DATA, DATA.replace("+", "%2b").replace("/", "%2F"), DATA.replace('+', ' '))) {
      Link link = open(form.formatted(data));
      assertEquals(Map.of("title", TITLE, "ruleset", "Normal."), link.about());
      assertEquals(drawn("1... .... .... ...."), link.givens());
      assertEquals(drawn("12.. .... .... ...."), link.digits());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://example.com/?load=N4IgN4Ig",
        "Puzzle 1/2 from f-puzzles.com/?id=1",
        "https://sudokupad.app/",
        "https://example.org/fpuzzles/about",
        "bank.txt/7,fpuzzlesN4IgN4Ig",
        "sclerosis of 1/2 the lining"
      })
  void otherLinesAreNoLinks(String line) {
    assertFalse(Links.IS_LINK.test(line));
  }

  @ParameterizedTest
  @CsvSource({
    "https://sudokupad.app/sclN4IgAAAAAAAAAAAAAAAAAAAAAAAA, scl format",
    "ctcN4IgAAAAAAAAAAAAAAAAAAAAAAAA, ctc format",
    "sudokupad.app/abc123, short SudokuPad",
    "https://sudokupad.app/some/name, short SudokuPad",
    "f-puzzles.com/?id=abc, short f-puzzles",
    "https://tinyurl.com/abc, TinyURL",
    "https://sudokumaker.app/?help, Sudoku Maker",
    "https://swaroopg92.github.io/penpa-edit/#m=solve, Penpa"
  })
  void anotherFormatIsNamed(String link, String name) {
    assertTrue(
        refusal(link)
            .matches("UNSUPPORTED_PUZZLE .*" + name + ".*copy the address bar.*Open With Link.*"),
        refusal(link));
  }

  @Test
  void damageIsRefusedWhereverItIs() {
    for (int length = 9; length < DATA.length() - 4; length++) {
      assertTrue(refusal(DATA.substring(0, length)).startsWith("INVALID_LINK"));
    }
    for (String link : List.of(
        "N4Ig////////",
        LINK + " " + LINK,
        link("[1]"),
        link("{'size':4"),
        link("{}"),
        link("", "'x':0,".repeat(100) + "'y':0"),
        link("{'size':4,'grid':[[],[],[],[]]}"),
        link("", "'odd':[{'cell':'A1'}]"),
        link("", "'odd':7"),
        link("", "'renban':[{'cells':['R1C1','R1C2']}]"))) {
      assertTrue(
          refusal(link).startsWith("INVALID_LINK The link is cut off or damaged: "), refusal(link));
    }
  }

  @Test
  void unpackingStopsAtItsLimitAndAtTheAllowance() {
    String padding = "'title':'" + "a".repeat(262_000) + "'";
    Links links = new Links(300_000);
    assertEquals(4, links.open(link("", padding)).rules().size());
    assertEquals(
        Code.TOO_LARGE,
        assertThrows(Problem.class, () -> links.open(link("", padding + " ".repeat(144)))).code);
    assertEquals(Code.TOO_LARGE, assertThrows(Problem.class, () -> links.open(LINK)).code);
  }

  @Test
  void everyKindOfMarkBecomesItsClue() {
    String lines = "[{'lines':[['R1C1','R1C2'],['R4C4']]}]";
    String pair = "'cells':['R1C1','R1C2']";
    Cell a = TWO.get(0);
    Cell b = TWO.get(1);
    Map<String, Clue> clues = new HashMap<>(Map.of(
        "'thermometer':" + lines,
        Clue.thermometer(TWO),
        "'slowthermometer':" + lines,
        Clue.slowThermometer(TWO),
        "'palindrome':" + lines,
        Clue.palindrome(TWO),
        "'renban':" + lines,
        Clue.renban(TWO),
        "'regionsumline':" + lines,
        Clue.regionSum(TWO),
        "'whispers':" + lines,
        Clue.whisper(TWO, 2),
        "'whispers':[{'value':'3','lines':[['R1C1','R1C2']]}]",
        Clue.whisper(TWO, 3),
        "'betweenline':[{'lines':[['R1C1','R1C2'],['R1C1','R1C2','R1C3']]}]",
        Clue.between(cells("r1c1", "r1c2", "r1c3")),
        "'arrow':[{" + pair + ",'lines':[['R1C2','R2C2','R3C3']]}]",
        Clue.arrow(TWO, cells("r2c2", "r3c3")),
        "'difference':[{" + pair + "}]",
        Clue.difference(a, b, 1)));
    clues.putAll(Map.of(
        "'ratio':[{" + pair + ",'value':'3'}]",
        Clue.ratio(a, b, 3),
        "'xv':[{" + pair + "},{" + pair + ",'value':'V'}]",
        Clue.xv(a, b, 5),
        "'littlekillersum':[{'cells':['R1C2','R2C1'],'value':'7'},{'cells':['R1C1']}]",
        Clue.littleKiller(cells("r1c2", "r2c1"), 7),
        "'sandwichsum':[{'cell':'R0C3','value':'0'},{'cell':'R0C1'}]",
        Clue.sandwich(cells("r1c3", "r2c3", "r3c3", "r4c3"), 0),
        "'xsum':[{'cell':'R2C5','value':6}]",
        Clue.xSum(cells("r2c4", "r2c3", "r2c2", "r2c1"), 6),
        "'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'values':[1,'2']}]",
        Clue.quadruple(cells("r1c1", "r1c2", "r2c1", "r2c2"), List.of(1, 2)),
        "'clone':[{'cells':['R1C1'],'cloneCells':['R3C3']}]",
        Clue.clones(cells("r1c1"), List.of(cell("r3c3"))),
        "'odd':[{'cell':'R1C1'},{'cell':'R1C2'}]",
        Clue.odd(TWO),
        "'minimum':[{'cell':'R1C1'},{'cell':'R1C2'}]",
        Clue.minimum(TWO),
        "'maximum':[{'cell':'R1C1'}],'even':[]",
        Clue.maximum(List.of(a))));
    List<Cell> three = cells("r1c1", "r1c2", "r1c3");
    List<Cell> firstRow = cells("r1c1", "r1c2", "r1c3", "r1c4");
    clues.putAll(Map.of(
        "'modularline':" + lines,
        Clue.of(Rule.MODULAR, TWO, 3),
        "'nabner':" + lines,
        Clue.of(Rule.NABNER, TWO),
        "'zipperline':" + lines,
        Clue.of(Rule.ZIPPER, TWO),
        "'doublearrow':[{'lines':[['R1C1','R1C2'],['R1C1','R1C2','R1C3']]}]",
        Clue.of(Rule.DOUBLE_ARROW, three),
        "'lockout':" + lines,
        Clue.of(Rule.LOCKOUT, TWO, 2),
        "'skyscraper':[{'cell':'R1C0','value':'2'}]",
        Clue.of(Rule.SKYSCRAPER, firstRow, 2),
        "'numberedroom':[{'cell':'R1C0','value':'3'}]",
        Clue.of(Rule.NUMBERED_ROOM, firstRow, 3),
        "'rowindexer':[{" + pair + "}]",
        Clue.of(Rule.ROW_INDEXER, TWO),
        "'columnindexer':[{" + pair + "},{'cells':[]}]",
        Clue.of(Rule.COLUMN_INDEXER, TWO)));
    assertEquals(
        List.of(Clue.odd(List.of(a)), Clue.even(List.of(b))),
        open(link("{'parity':'Odd'},{'parity':'Even'}", "")).rules().clues());
    clues.forEach((members, clue) -> assertEquals(List.of(clue), rules(members).clues(), members));
    assertEquals(
        List.of(Clue.oneOf(List.of(b), List.of(1, 3))),
        open(link("{},{'givenPencilMarks':[1,3],'centerPencilMarks':[2]}", ""))
            .rules()
            .clues());
  }

  @Test
  void gridWideRulesCagesAndRegionsAreRead() {
    Rules rules = rules(
        "'diagonal+':true,'antiknight':true,'antiking':false,'negative':['ratio','xv'],'extraregion':[{'cells':['R1C1','R1C2']}],"
            + "'killercage':[{'cells':['R1C1','R1C2'],'value':'3'},{'cells':['R4C4'],'value':'0'}]");
    assertEquals(
        List.of(Rule.ANTI_KNIGHT, Rule.NON_DOUBLE, Rule.NON_XV),
        Stream.of(Rule.values()).filter(Rule::isGridWide).filter(rules::has).toList());
    assertEquals(
        List.of(false, true), List.of(rules.hasFallingDiagonal(), rules.hasRisingDiagonal()));
    assertEquals(
        List.of(new Cage(TWO, OptionalInt.of(3)), new Cage(cells("r4c4"), OptionalInt.empty())),
        rules.cages());
    assertEquals(List.of(TWO), rules.extraRegions());
    assertArrayEquals(
        new int[] {0, 1, 0, 1},
        open(link("{},{'region':1},{'region':0}", "")).rules().regions()[0]);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      ``               | 'boxindexer':[{'cells':[]}]                                | The puzzle has a rule called "boxindexer"
      ``               | 'negative':['foo']                                         | The puzzle has a negative rule for "foo"
      ``               | 'negative':['ratio'],'ratio':[{'cells':['R2C1'],'value':3}] | The black dot at r2c1 has the ratio 3 under a negative rule
      ``               | 'killercage':[{'cells':['R2C2','R2C1'],'unique':false}]    | The cage at r2c1 has digits that may repeat
      ``               | 'arrow':[{'cells':['R1C1','R1C2','R1C3','R1C4'],'lines':[['R1C1','R2C1']]}] | The arrow at r1c1 has a bulb of 4 cells
      {},{'doubler':1} | ``                                                         | The cell r1c2 has a mark called "doubler"
      {'parity':'?'}   | ``                                                         | The cell r1c1 has the parity "?"
      """)
  void aRuleThatWeDoNotKnowIsNamed(String cells, String members, String named) {
    assertEquals(
        "UNSUPPORTED_PUZZLE " + named
            + ", which this service cannot judge. A verdict without it could be wrong.",
        refusal(link(cells, members)));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      ``                 | 'killercage':[{'cells':['R2C2','R2C1'],'value':'1O'}]  | The cage at r2c1 has "1O" where it needs a whole number.
      ``                 | 'sandwichsum':[{'cell':'R3C0','value':'<5'}]           | The sandwich at r3c1 has "<5" where it needs a whole number.
      ``                 | 'whispers':[{'lines':[['R4C1','R4C2']],'value':'S'}]   | The whisper line at r4c1 has "S" where it needs a whole number.
      ``                 | 'littlekillersum':[{'cells':['R1C4'],'value':'?'}]     | The little killer at r1c4 has "?" where it needs a whole number.
      ``                 | 'xv':[{'cells':['R1C1','R1C2'],'value':'XV'}]          | The XV clue at r1c1 has "XV" where it needs an X or a V.
      {},{'value':'l'}   | ``                                                     | The cell r1c2 has "l" where it needs a whole number.
      {},{'region':null} | ``                                                     | The regions do not cover the grid: r1c2 is in none.
      """)
  void whatMayBeASlipIsToldWithItsCell(String cells, String members, String told) {
    assertEquals(
        "UNSUPPORTED_PUZZLE " + told
            + " If that is a slip, correct it. If it is meant, this service cannot judge it.",
        refusal(link(cells, members)));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      'difference':[{'cells':['R2C2','R3C3']}]                     | The white dot at r2c2 needs two cells that share a side.
      'renban':[{'lines':[['R4C1','R5C1']]}]                       | The renban line at r4c1 has r5c1, which is off the 4×4 grid.
      'xsum':[{'cell':'R2C2','value':5}]                           | The X-sum at r2c2 does not point into the grid.
      'clone':[{'cells':['R1C1','R1C2'],'cloneCells':['R3C3']}]    | The clone at r1c1 and its copy must have equally many cells.
      """)
  void aClueThatMakesNoSenseIsToldWithItsCell(String members, String told) {
    assertEquals("INVALID_RULES " + told, refusal(link("", members)));
  }

  /** The core words these, so only the code and the cell are held here. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      {},{'region':1} | ``                                                          | UNSUPPORTED_PUZZLE | r1c2
      {},{'region':7} | ``                                                          | UNSUPPORTED_PUZZLE | r1c2
      ``              | 'killercage':[{'cells':['R3C1','R3C2']},{'cells':['R3C2']}] | INVALID_RULES      | r3c2
      ``              | 'killercage':[{'cells':['R3C1','R3C2'],'value':'11'}]       | INVALID_RULES      | r3c1
      ``              | 'extraregion':[{'cells':['R2C2','R2C2']}]                   | INVALID_RULES      | r2c2
      """)
  void aSlipInARegionOrACageNamesItsCell(String cells, String members, String code, String cell) {
    String refusal = refusal(link(cells, members));
    assertTrue(refusal.startsWith(code) && refusal.contains(cell), refusal);
  }

  @Test
  void cluesHaveTheLimitOfARequest() {
    String line = "['R1C1','R1C2'],";
    assertEquals(
        1000,
        rules("'renban':[{'lines':[" + line.repeat(1000) + "[]]}]").clues().size());
    assertEquals(
        "INVALID_RULES The puzzle has more than 1000 clues, which is the limit.",
        refusal(link("", "'renban':[{'lines':[" + line.repeat(1001) + "[]]}]")));
  }

  @Test
  void cagesMayHoldTheTitleTheRulesAndTheKey() {
    Link link = open(link("", """
        'author':'Us','ruleset':'Normal.','killercage':[{'value':'rules: And more.'}],
        'cage':[{'value':'title: Mine'},{'value':'author: Them'},{'value':'Rules: Normal.'},
                {'cells':['R1C1'],'value':'rules: Green is odd.'},{'value':'solution: 1234341221434321'}]"""));
    assertEquals(
        Map.of("title", "Mine", "author", "Us", "ruleset", "Normal.\n\nGreen is odd.\n\nAnd more."),
        link.about());
    assertEquals(Optional.of(drawn("1234341221434321")), link.key());
    assertEquals(List.of(), link.warnings());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      {'c':'#FF0000'}         | ``                                                   | 1
      {'highlight':'#FF0000'} | 'fogofwar':['R1C1'],'lockout':[],'line':null         | 0
      ``                      | 'circle':[{'cells':['R1C1']}]                        | 1
      ``                      | 'cage':[{'cells':['R1C1'],'value':'5'}]              | 1
      ``                      | 'cage':[{'cells':['R1C1'],'value':'Sum: 5'}]         | 1
      ``                      | 'arrow':[{'cells':['R1C1'],'lines':[['R1C1']]}]      | 1
      ``                      | 'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2']}] | 1
      ``                      | 'cage':[{'value':'5'},{'cells':['R1C1'],'value':'FOW'},{'cells':['R1C1'],'value':'solution: 12'}] | 0
      """)
  void drawingsThatNoRuleExplainsGetAWarning(String cells, String members, int warnings) {
    assertEquals(warnings, open(link(cells, members)).warnings().size());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      'fromConstraint':'Dutch Whispers' | whispers    | 0
      'fromConstraint':'Dutch Whispers' | renban      | 1
      'fromConstraint':'Moon Line'      | renban      | 1
      'isLLConstraint':true             | lockout     | 0
      'isLLConstraint':true             | renban      | 1
      'isNewConstraint':true            | renban      | 0
      'isNewConstraint':true            | thermometer | 1
      """)
  void aMirrorIsExplainedOnlyIfTheLinkHasItsKindOfRule(String mark, String key, int warnings) {
    String lines = "'lines':[['R1C1','R1C2']]";
    String members = "'line':[{" + lines + "," + mark + "}],'" + key + "':[{" + lines + "}]";
    assertEquals(warnings, open(link("", members)).warnings().size());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      'fogofwar':['R1C1']                        | true
      'foglight':['R1C1']                        | true
      'cage':[{'cells':['R1C1'],'value':'FOW'}]  | true
      'fogofwar':[],'cage':[{'value':'title: A'}] | false
      """)
  void fogIsNoted(String members, boolean hasFog) {
    assertEquals(hasFog, open(link("", members)).hasFog());
  }

  @Test
  void onlyAFullSolutionIsAKey() {
    String digits = "1234341221434321";
    for (String key :
        List.of("'" + digits + "'", "[" + String.join(",", digits.split("", 16)) + "]")) {
      assertEquals(
          Optional.of(drawn(digits)), open(link("", "'solution':" + key)).key());
      assertEquals(
          Optional.empty(),
          open(link("", "'solution':" + key.replace('4', '0'))).key());
    }
    assertEquals(
        Optional.empty(),
        open(link("", "'solution':'" + digits.replace('4', '.') + "'")).key());
  }
}
