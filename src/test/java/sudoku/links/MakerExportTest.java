package sudoku.links;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static sudoku.Grids.cells;
import static sudoku.Grids.drawn;
import static sudoku.links.DrawingsTest.shapes;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.Grids;
import sudoku.core.Rules;
import sudoku.links.drawings.Shape;

/** What a Sudoku Maker link publishes: its solution, its marks, and the rules that its solver skips. */
class MakerExportTest {
  private static final String STORED = "1234341221434321";
  private static final String MARKS =
      "{'candidates':10,'cornerPencilMarks':4,'colors':6},{'value':3,'candidates':6},{'value':4,'given':true,'candidates':2}";

  private static Link open(String cells, String settings, String constraint) {
    return new Links(1 << 20)
        .open(Packer.makerLink("{'formatVersion':'1.5.0','puzzle':{'size':4,'cells':[" + cells
            + "],'export':{'sudokuPad':{"
            + settings + "}},'constraints':[{'type':1,'regions':[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]},"
            + constraint + "]}}"));
  }

  private static String entered(String digits) {
    return digits.replaceAll("\\d", ",{'value':$0}").substring(1);
  }

  /** Such as "figure text:7". */
  private static String sketch(Link link) {
    return shapes(link.picture().get()).stream()
        .map(shape -> shape.getClass().getSimpleName().toLowerCase(Locale.ROOT)
            + (shape.text().isEmpty() ? "" : ":" + shape.text()))
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      ``                                                         | 1234341221434321 | true
      'solution':{'type':'grid'}                                 | 1234341221434321 | true
      'useIncompleteGridAsSolution':true                         | 1234341221434321 | false
      'showDigits':true                                          | 1234341221434321 | false
      'solution':{'type':'none'}                                 |                  | true
      'solution':{'type':'new'}                                  |                  | true
      'solution':{'type':'string','value':'2134 3412 1243 4321'} | 2134341212434321 | true
      'solution':{'type':'string','value':'2134'}                |                  | true
      """)
  void theSettingsSayWhatEnteredDigitsAre(String settings, String key, boolean areProgress) {
    Link full = open(entered(STORED), settings, "{}");
    assertEquals(Optional.ofNullable(key).map(Grids::drawn), full.key());
    assertFalse(full.isPlayed());
    assertEquals("", sketch(full), "A full grid is never drawn");

    Link begun = open(entered(STORED.substring(0, 15)), settings, "{}");
    assertEquals(areProgress, begun.isPlayed());
    assertEquals(full.key().filter(grid -> !grid.equals(drawn(STORED))), begun.key());
  }

  @Test
  void aLabelIsPublishedWhateverTheSettingsSay() {
    String label = "{'type':2001,'cages':[{'cells':[0],'value':'solution: " + STORED + "'}]}";
    assertEquals(
        Optional.of(drawn(STORED)),
        open("", "'solution':{'type':'none'}", label).key());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      ``                                      | ``
      'showDigits':true                       | text:13 text:2 text:3
      'showColorMarks':true                   | area
      'showDigits':true,'showColorMarks':true | area text:13 text:2 text:3
      """)
  void marksAreUnreadDrawingsOnlyIfTheyArePublished(String settings, String drawn) {
    Link link = open(MARKS, settings, "{}");
    assertEquals(drawn, sketch(link));
    assertEquals(drawn.isEmpty(), link.warnings().isEmpty());
  }

  @Test
  void aCellsColoursShareIt() {
    assertEquals(
        List.of(new Shape.Area(cells("r1c1"), List.of("#f79a9a", "#fbc48a"), 0)),
        shapes(open(MARKS, "'showColorMarks':true", "{}").picture().get()));
    assertEquals(
        List.of(), open("{}", "'showColorMarks':true,'showDigits':true", "{}").warnings());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      'type':13                                                          | ``
      'type':1000,'definition':{'name':'Mine'}                           | ``
      'type':10                                                          | polyline
      'type':100,'cells':[0,1]                                           | figure figure
      'type':305,'cells':[0,1]                                           | area
      'type':200,'clues':[{'edge':1,'value':1},{'edge':2,'value':3}],'negative':[4] | figure figure text:3
      'type':202,'clues':[{'edge':1,'value':10}]                         | text:X
      'type':300,'thermometers':[[0,1]]                                  | polyline figure
      'type':301,'cages':[{'cells':[0,1],'value':99},{'cells':[1],'value':0}] | dashedcage:99 dashedcage
      'type':303,'clues':[{'corner':6,'digits':[1,7]}]                   | figure text:17
      'type':405,'lines':[[0,1,2]]                                       | polyline
      'type':403,'lines':[[0,1,2]]                                       | polyline figure figure
      'type':408,'bulbsWithArrows':[{'bulbCells':[0],'arrows':[[0,1]]}]  | polyline polyline figure
      'type':500,'clues':[{'outerCell':2,'diagonal':-1,'value':5}]       | text:5 polyline polyline
      'type':501,'clues':[{'outerCell':1,'value':53}]                    | text:53
      """)
  void aRuleThatTheSolverSkipsIsOnlyADrawing(String constraint, String drawn) {
    Link link = open("", "", "{'solverIgnored':true," + constraint + "}");
    assertEquals(Rules.ofSize(4), link.rules());
    assertEquals(drawn, sketch(link));
    assertEquals("unread_drawings", link.warnings().get(0).code());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      {'type':202,'clues':[{'edge':1,'value':15},{'edge':2}]}        | text:15 text:?
      {'type':408,'bulbsWithArrows':[{'bulbCells':[0],'arrows':[]}]} | figure
      {'type':303,'clues':[{'corner':6}]}                            | figure
      """)
  void aMarkThatIsNoClueIsAnUnreadDrawing(String constraint, String drawn) {
    Link link = open("", "", constraint);
    assertEquals(drawn, sketch(link));
    assertEquals("unread_drawings", link.warnings().get(0).code());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      {'type':4000,'cells':[0],'solverIgnored':true}          | true
      {'type':4001}                                           | true
      {'type':2001,'cages':[{'cells':[0],'value':'foglight'}]} | true
      {'type':4000,'cells':[0],'disabled':true}               | false
      {'type':13,'solverIgnored':true,'disabled':true}        | false
      """)
  void fogIsNotedAndIsNoRule(String constraint, boolean hasFog) {
    Link link = open("", "", constraint);
    assertEquals(hasFog, link.hasFog());
    assertEquals(List.of(), link.warnings());
  }
}
