package sudoku.links;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.cells;
import static sudoku.Grids.drawn;
import static sudoku.links.DrawingsTest.shapes;
import static sudoku.links.DrawingsTest.subjects;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.core.Box;
import sudoku.core.Cell;
import sudoku.core.Clue;
import sudoku.core.Rule;
import sudoku.core.Rules;
import sudoku.links.drawings.Picture;
import sudoku.links.drawings.Shape;
import sudoku.links.drawings.Shape.Form;
import sudoku.links.drawings.Shape.Point;
import sudoku.problem.Problem;

/** Sudoku Maker's links. The cells of a 4×4 are numbered 0 to 3 in its first row, 4 to 7 in its second. */
class MakerTest {
  private static final String BOXES = "{'type':1,'regions':[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}";
  private static final Rules PLAIN = Rules.ofSize(4);
  private static final String KEY = "1234341221434321";

  private static String link(String version, String members) {
    return Packer.makerLink("{'formatVersion':'" + version + "','puzzle':{" + members + "}}");
  }

  private static String link(String members) {
    return link("1.5.0", members);
  }

  /** The members of a 4×4 with boxes and these constraints. */
  private static String with(String constraints) {
    return "'size':4,'constraints':[{'type':0}," + BOXES + "," + constraints + "]";
  }

  private static Link open(String link) {
    assertTrue(Links.IS_LINK.test(link), link);
    return new Links(1 << 20).open(link);
  }

  private static Rules rules(String constraints) {
    return open(link(with(constraints))).rules();
  }

  private static String refusal(String link) {
    Problem problem = assertThrows(Problem.class, () -> open(link));
    return problem.code + " " + problem.detail;
  }

  /** Such as "whisper 11 12 =5; odd 44", where 12 is r1c2. */
  private static String clues(Rules rules) {
    return rules.clues().stream().map(MakerTest::brief).collect(Collectors.joining("; "));
  }

  private static String brief(Clue clue) {
    StringBuilder text = new StringBuilder(clue.type().id());
    for (Cell cell : clue.cells()) text.append(' ').append(cell.row() + 1).append(cell.col() + 1);
    clue.value().ifPresent(value -> text.append(" =").append(value));
    clue.bulb().ifPresent(bulb -> text.append(" bulb ").append(bulb));
    return clue.digits().isEmpty() ? text.toString() : text + " " + clue.digits();
  }

  @Test
  void everyFormHoldsTheSamePuzzle() {
    String name = "Ünï 🙂" + "一丁丂七丄丅丆万丈三上下丌不与丏丐丑丒专且丕世丗丘丙业丛东丝丞丟丠両丢丣两严並丧丨丩个丫丬中丮丯丰丱串丳临丵丶丷丸丹为主丼丽举丿";
    String link = link("'name':'" + name + "','author':'','comment':'Rules.'," + with("null"));
    String data = link.substring(link.indexOf("N4Ig"));
    assertTrue(data.contains("-") && data.contains("%2B"), data);
    for (String form : List.of(
        link,
        link.replace("%2B", "+"),
        link.replace("%2B", " "),
        "<sudokumaker.app?a=1&puzzle=" + data + ">",
        data)) {
      assertEquals(Map.of("title", name, "ruleset", "Rules."), open(form).about());
      assertEquals(PLAIN, open(form).rules());
    }
    assertEquals(
        PLAIN,
        open(Packer.makerLink("{'formatVersion':'1.1.0','sudoku':{" + with("{}") + "}}"))
            .rules());
  }

  @Test
  void aFullGridOfStoredDigitsIsTheKeyAndNoProgress() {
    String rest = KEY.substring(1).replaceAll("\\d", ",{'value':$0}");
    var full = open(link("'size':4,'cells':[{'value':1,'given':true}" + rest + "]"));
    assertEquals(drawn("1... .... .... ...."), full.givens());
    assertEquals(Optional.of(drawn(KEY)), full.key());
    assertEquals(false, full.isPlayed());

    var begun = open(link(
        "'size':4,'cells':[{'value':1,'given':true},null,{'value':0},{'value':4,'colors':2}]"));
    assertEquals(drawn("1..4 .... .... ...."), begun.digits());
    assertEquals(true, begun.isPlayed());
    assertEquals(Optional.empty(), begun.key());
  }

  @Test
  void regionsAreBoxesOfAnyShapeOrAJigsawOrAbsent() {
    String upright = "3,3,4,4,5,5,".repeat(3) + "0,0,1,1,2,2,".repeat(3);
    assertEquals(
        Optional.of(new Box(3, 2)),
        open(link("'size':6,'constraints':[{'type':1,'regions':[" + upright.replaceAll(",$", "")
                + "]}]"))
            .rules()
            .box());
    assertArrayEquals(
        new int[] {0, 0, 0, 1},
        open(link(
                "'size':4,'constraints':[{'type':1,'regions':[0,0,0,1,0,1,1,1,2,2,3,3,2,2,3,3]}]"))
            .rules()
            .regions()[0]);
    Rules latin =
        Rules.ofRegions(new int[][] {{0, 0, 0, 0}, {1, 1, 1, 1}, {2, 2, 2, 2}, {3, 3, 3, 3}});
    String needingRegions = "{'type':14},{'type':404,'lines':[[0,4]]}";
    assertEquals(
        latin,
        open(link(with(needingRegions).replace("'type':1,", "'type':1,'disabled':true,")))
            .rules());
    assertEquals(9, open(link("'name':''")).rules().size());
  }

  @Test
  void aCustomBoardThatIsASudokuIsRead() {
    String board = "'type':'custom','width':4,'height':4,'maxDigit':4,";
    assertEquals(PLAIN, open(link(board + with("{'type':2003}"))).rules());
  }

  @Test
  void unitsAndGridWideRulesAreRead() {
    assertEquals(PLAIN.withFallingDiagonal(), rules("{'type':10},{'type':11,'disabled':true}"));
    assertEquals(PLAIN.withRisingDiagonal(), rules("{'type':11,'solverIgnored':false}"));
    Map.of(
            12,
            Rule.ANTI_KING,
            13,
            Rule.ANTI_KNIGHT,
            14,
            Rule.DISJOINT_GROUP,
            15,
            Rule.NON_CONSECUTIVE)
        .forEach(
            (type, rule) -> assertEquals(PLAIN.withGridWide(rule), rules("{'type':" + type + "}")));
    assertEquals(
        PLAIN
            .withCage(3, cells("r1c1", "r1c2"))
            .withCage(cells("r4c4"))
            .withExtraRegion(cells("r2c2", "r3c3")),
        rules("""
            {'type':301,'cages':[{'cells':[0,1],'value':3},{'cells':[15],'value':0},{'cells':[]}]},
            {'type':305,'cells':[5,10]},{'type':305,'cells':[5]},{'type':4000,'cells':[1]},{'type':1000,'disabled':true}"""));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      {'type':100,'cells':[0,5]},{'type':101,'cells':[1]},{'type':101}  | even 11 22; odd 12
      {'type':102,'cells':[0,1]},{'type':102,'cells':[2]},{'type':103,'cells':[3]} | maximum 11 12; maximum 13; minimum 14
      {'type':200,'clues':[{'edge':1},{'edge':14,'value':2}]}           | difference 11 12 =1; difference 23 33 =2
      {'type':201,'clues':[{'edge':11},{'edge':4,'value':3}]}           | ratio 23 24 =2; ratio 11 21 =3
      {'type':202,'clues':[{'edge':1,'value':5},{'edge':2,'value':0}]}  | xv 11 12 =5
      {'type':300,'thermometers':[[1,0],[2]]}                           | thermometer 12 11
      {'type':300,'thermometers':[[1,0]],'slow':true}                   | slowThermometer 12 11
      {'type':302,'groups':[[0,6,9],[1]]}                               | clone 11 23 23 32
      {'type':303,'clues':[{'corner':7,'digits':[1,1]},{'corner':6}]}   | quadruple 12 13 22 23 [1, 1]
      {'type':400,'lines':[[0,4],[2,3],[5,0],[15]]}                     | renban 11 21 22; renban 13 14
      {'type':400,'lines':[[0,4]]},{'type':400,'lines':[[0,5]]}         | renban 11 21; renban 11 22
      {'type':401,'lines':[[0,1]]},{'type':401,'lines':[[2,3]],'minDifference':2} | whisper 11 12 =5; whisper 13 14 =2
      {'type':402,'lines':[[1,6]]}                                      | palindrome 12 23
      {'type':403,'lines':[[0,1],[0,1,2]]}                              | between 11 12 13
      {'type':406,'lines':[[0,1]],'groups':[682,340]}                   | modular 11 12 =2
      {'type':406,'lines':[[0,1]],'groups':[18,4,8]}                    | modular 11 12 =3
      {'type':407,'lines':[[0,1,2]]}                                    | lockout 11 12 13 =2
      {'type':408,'bulbsWithArrows':[{'bulbCells':[1,0],'arrows':[[1,2],[0,4,8],[0]]}]} | arrow 11 12 13 bulb 2; arrow 11 12 21 31 bulb 2
      {'type':409,'lines':[[0,1],[0,1,2]]}                              | doubleArrow 11 12 13
      {'type':500,'clues':[{'outerCell':2,'diagonal':-1,'value':5}]}    | littleKiller 13 24 =5
      {'type':500,'clues':[{'outerCell':18,'diagonal':1,'value':5}]}    | littleKiller 21 12 =5
      {'type':500,'clues':[{'outerCell':35,'diagonal':-1,'value':9}]}   | littleKiller 44 33 22 11 =9
      {'type':501,'clues':[{'outerCell':1,'value':0},{'outerCell':2}]}  | sandwich 11 21 31 41 =0
      {'type':502,'clues':[{'outerCell':11,'value':6}]}                 | xSum 14 13 12 11 =6
      {'type':503,'clues':[{'outerCell':12,'value':2}]}                 | skyscraper 21 22 23 24 =2
      {'type':504,'clues':[{'outerCell':34,'value':3}]}                 | numberedRoom 44 34 24 14 =3
      {'type':600,'cells':[0]},{'type':601,'cells':[1]}                 | rowIndexer 11; columnIndexer 12
      """)
  void everyTypeBecomesItsClues(String constraints, String clues) {
    assertEquals(clues, clues(rules(constraints)));
  }

  @Test
  void linesOfThirdsAreEntropic() {
    String constraints = "'constraints':[{'type':406,'lines':[[0,1]],'groups':[896,14,112]}]";
    assertEquals("entropic 11 12", clues(open(link(constraints)).rules()));
  }

  /** In order: a plain line, a loop, a branch, a line that comes back, the same in one piece, no rule, two branches into one box. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      'lines':[[0,1,2]]                               | regionSum 11 12 13
      'lines':[[1,2,6,5,1]]                           | regionSum 12 22 13 23
      'lines':[[2,1,0],[1,5,9]]                       | regionSum 13 12 11 22 32
      'lines':[[1,2,6,5]]                             | regionSum 12 13 23 22
      'lines':[[1,2,6,5]],'singleRegionTotals':true   | regionSum 12 22 13 23
      'lines':[[0,1]]                                 | ``
      'lines':[[5,2],[5,6]]                           | regionSum 22 13 22 23
      """)
  void aRegionSumsStretchesAreItsPieces(String members, String clues) {
    assertEquals(clues, clues(rules("{'type':404," + members + "}")));
  }

  @Test
  void versionOneWritesZeroForNoNumberExceptOnASandwich() {
    String zero = ",'clues':[{'outerCell':1,'value':0}]}";
    assertEquals(
        "sandwich 11 21 31 41 =0",
        clues(open(link("1.0.0", with("{'type':501" + zero + ",{'type':502" + zero)))
            .rules()));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      {'type':200,'negative':[1]},{'type':201,'clues':[{'edge':1}]}                 | NON_CONSECUTIVE
      {'type':15},{'type':201,'clues':[{'edge':1,'value':3}],'overrideNegativeDifferences':false} | NON_CONSECUTIVE
      {'type':200,'clues':[{'edge':1}]},{'type':201,'negative':[2],'clues':[{'edge':2}]} | NON_DOUBLE
      {'type':202,'negative':[10,5],'clues':[{'edge':1,'value':5}]}                 | NON_XV
      """)
  void aNegativeRuleThatMeansWhatOursDoesIsRead(String constraints, Rule rule) {
    assertTrue(rules(constraints).has(rule));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      {'type':1000,'definition':{'name':'Mine'}}     | The puzzle has custom code called "Mine"
      {'type':16}                                    | The puzzle has global entropy
      {'type':304}                                   | The puzzle has look-and-say cages
      {'type':306}                                   | The puzzle has counting circles
      {'type':405}                                   | The puzzle has sequence lines
      {'type':777,'name':'New'}                      | The puzzle has a rule of type 777 called "New"
      {'type':406,'groups':[6,24]}                   | The puzzle has entropic lines with groups of digits of its own
      {'type':1,'regions':[0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3]} | The puzzle has two different sets of regions
      {'type':202,'negative':[5]}                    | The puzzle has a negative rule for XV clues of "5"
      {'type':200,'negative':[2,1]}                  | The puzzle has a negative rule for white dots of "1, 2"
      {'type':303,'clues':[{'corner':1,'digits':[1]}]} | The quadruple at r1c1 has a place on the grid's border
      {'type':502,'clues':[{'outerCell':1,'value':3,'diagonal':-1}]} | The X-sum at r1c1 has a diagonal
      {'type':500,'clues':[{'outerCell':1,'value':3}]} | The little killer at r1c1 has no diagonal
      {'type':15},{'type':201,'clues':[{'edge':1}],'overrideNegativeDifferences':false}     | The black dot at r1c1 is no exception to the puzzle's negative rule
      {'type':201,'negative':[2]},{'type':200,'clues':[{'edge':1}],'overrideNegativeRatios':false} | The white dot at r1c1 is no exception to the puzzle's negative rule
      {'type':201,'negative':[2]},{'type':201,'clues':[{'edge':1}]}                         | The black dot at r1c1 is no exception to the puzzle's negative rule
      {'type':202,'negative':[5,10]},{'type':202,'clues':[{'edge':1,'value':5}]}            | The XV clue at r1c1 is no exception to the puzzle's negative rule
      """)
  void aRuleThatWeLackIsNamed(String constraints, String named) {
    assertEquals(unsupported(named), refusal(link(with(constraints))));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      2.0.0 | 'size':4                     | version "2.0.0" of Sudoku Maker's format
      1.7.0 | 'constraints':[{'type':13,'wraps':true}] | a rule with the setting "wraps"
      1.5.0 | 'size':3                     | a grid of size 3
      1.5.0 | 'type':'hex'                 | a board called "hex"
      1.5.0 | 'type':'custom','width':11   | a custom board of 11×9 with the digits 1 to 9
      1.5.0 | 'type':'custom','minDigit':0 | a custom board of 9×9 with the digits 0 to 9
      1.5.0 | 'type':'custom'              | a custom board without the usual rule for rows and columns
      1.5.0 | 'type':'custom','constraints':[{'type':2003,'areas':[{'x':1}]}] | a custom board without the usual rule for rows and columns
      """)
  void anotherBoardOrVersionIsNamed(String version, String members, String named) {
    assertEquals(unsupported("The puzzle has " + named), refusal(link(version, members)));
  }

  private static String unsupported(String clause) {
    return "UNSUPPORTED_PUZZLE " + clause
        + ", which this service cannot judge. A verdict without it could be wrong.";
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      {'type':301,'cages':[{'cells':[5,4],'value':'1O'}]}  | UNSUPPORTED_PUZZLE The cage at r2c1 has "1O" where it needs a whole number.
      {'type':1,'regions':[0,-1]}                          | UNSUPPORTED_PUZZLE The regions do not cover the grid: r1c2 is in none.
      {'type':402,'lines':[[15,16]]}                       | INVALID_RULES A part of the palindrome is at r5c1, off the grid.
      {'type':303,'clues':[{'corner':12,'digits':[7]}]}    | INVALID_RULES The quadruple at r2c2 has the digit 7, which is outside 1 to 4.
      {'type':500,'clues':[{'outerCell':0,'diagonal':1,'value':3}]} | INVALID_RULES The little killer at r1c1 does not point into the grid.
      """)
  void aSlipIsToldWithItsCell(String constraints, String told) {
    String refusal = refusal(link(with(constraints)));
    assertTrue(refusal.startsWith(told), refusal);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "'constraints':7",
        "'constraints':[{'cells':[1]}]",
        "'constraints':[{'type':402,'lines':[7]}]",
        "'constraints':[{'type':100,'cells':[null]}]",
        "'constraints':[{'type':200,'clues':[{'value':1}]}]",
        "'size':4,'cells':[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]"
      })
  void damageIsRefused(String members) {
    assertTrue(refusal(link(members)).startsWith("INVALID_LINK"), refusal(link(members)));
  }

  @Test
  void cluesHaveTheLimitOfARequest() {
    assertEquals(
        "INVALID_RULES The puzzle has more than 10000 cells in its clues, which is the limit.",
        refusal(link(with("{'type':402,'lines':[[" + "0,1,".repeat(5_000) + "0]]}"))));
  }

  @Test
  void cosmeticsAreDrawnAndWarnedOf() {
    Link link = open(link(with("""
        {'type':2002,'symbols':[[1,1],[-0.5,2,1],[2,2,2],[3,3,3],[1,1,9],['x',1]],'params':[
          {'type':'ellipse','rx':0.25,'ry':0.5,'fill':'#ffffff','stroke':'#ff0000','strokeWidth':0.05},
          {'type':'text','text':'<i>','size':0.5,'angle':90,'fill':'#0000ff','stroke':'#ffffff'},
          {'type':'rectangle','width':1,'height':2,'angle':45},
          {'type':'arrow','length':1,'headSize':0,'angle':90,'strokeWidth':0.1}]},
        {'type':2000,'lines':[[{'x':0,'y':0.5},{'x':4,'y':0.5}]],'style':{'color':'#00FF0080','thickness':0.2}},
        {'type':2001,'cages':[{'cells':[0,1],'value':'A'}],'style':{'cage':{'color':'#ff0000'}}}""")));
    Point tip = new Point(3, 3.5);
    assertEquals(
        List.of(
            new Shape.Polyline(List.of(new Point(0, 0.5), new Point(4, 0.5)), "#00ff0080", 0.2),
            new Shape.DashedCage(cells("r1c1", "r1c2"), "#ff0000", "A", "#000000"),
            new Shape.Figure(Form.ELLIPSE, new Point(1, 1), 0.5, 1, 0, "#ffffff", "#ff0000", 0.05),
            new Shape.Text(new Point(-0.5, 2), "<i>", "#0000ff", "#ffffff", 0.5, 90),
            new Shape.Figure(
                Form.RECTANGLE, new Point(2, 2), 1, 2, 45, "#00000000", "#000000", 0.02),
            new Shape.Polyline(List.of(new Point(3, 2.5), tip, tip, tip, tip), "#000000", 0.1)),
        shapes(link.picture().get()));
    assertEquals(2, link.picture().get().omitted());
    assertEquals("unread_drawings", link.warnings().get(0).code());
  }

  @Test
  void aRuleIsDrawnInItsStyleWithNoWarning() {
    String red = ",'style':{'color':'#ff0000','thickness':0.3}}";
    Link link = open(link(with(String.join(
        ",",
        "{'type':400,'lines':[[0,4],[0,5]]" + red,
        "{'type':402,'lines':[[1,6]]" + red,
        "{'type':300,'thermometers':[[2,3]]" + red,
        "{'type':305,'cells':[8,15]" + red,
        "{'type':302,'groups':[[9,3]]" + red,
        "{'type':11" + red,
        "{'type':301,'cages':[{'cells':[0]}],'style':{'cage':{'color':'#000000'}}}",
        "{'type':301,'cages':[{'cells':[1]}],'style':{'cage':{'color':'#00000000'}}}"))));
    Picture picture = link.picture().get();
    assertEquals(
        "renban0 renban0 palindrome1 thermometer2 extraRegion0 clone3 clone3 clone3 diagonal1 cage1",
        subjects(picture));
    assertEquals(
        Shape.Polyline.through(cells("r1c1", "r2c2"), "#ff0000", 0.3),
        shapes(picture).get(1));
    assertEquals(new Shape.UsualPicture("#ff0000"), shapes(picture).get(3));
    assertEquals(List.of(), link.warnings());
  }

  @Test
  void cagesMayHoldTheRulesAndTheKeyOrLightTheFog() {
    Link link = open(
        link(with("{'type':2000,'lines':[]},{'type':2001,'cages':[{'cells':[0],'value':'foglight'},"
            + "{'cells':[0],'value':'rules: Odd.'},{'cells':[0],'value':'solution: " + KEY
            + "'}]}")));
    assertEquals(Map.of("ruleset", "Odd."), link.about());
    assertEquals(Optional.of(drawn(KEY)), link.key());
    assertEquals(List.of(), link.warnings());
    assertEquals(new Picture(List.of(), 0), link.picture().get());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'type':2000,'lines':7}",
        "{'type':2001,'cages':[7]}",
        "{'type':402,'lines':[[1,6]],'style':7}"
      })
  void aDamagedDrawingRefusesNothing(String constraint) {
    assertEquals(
        new Picture(List.of(), 1), open(link(with(constraint))).picture().get());
  }
}
