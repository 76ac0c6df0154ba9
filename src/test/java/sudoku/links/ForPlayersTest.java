package sudoku.links;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.links.data.LzPacker;
import sudoku.links.data.LzString;

/** A link for players has the same puzzle, and nothing that gives its answer away. */
class ForPlayersTest {
  private static final String KEY = "1234341221434321";

  /** Checks that a player gets the same puzzle, and returns the JSON in their link. */
  static String samePuzzle(Link setters) {
    String address = setters.forPlayers().get();
    Link players = new Links(1 << 20).open(address);
    assertEquals(setters.rules(), players.rules());
    assertEquals(setters.givens(), players.givens());
    assertEquals(setters.about(), players.about());
    assertEquals(setters.warnings(), players.warnings());
    assertEquals(setters.picture().get(), players.picture().get());
    assertEquals(setters.hasFog(), players.hasFog());
    assertEquals(Optional.empty(), players.key());
    assertEquals(players.givens(), players.digits());
    return new LzString(Address.data(address), 1 << 20).unpack().replace('"', '\'');
  }

  private static Link open(String link) {
    return new Links(1 << 20).open(link);
  }

  private static Link maker(String members) {
    return open(Packer.makerLink(makerJson(members)));
  }

  private static String makerJson(String members) {
    return "{'formatVersion':'1.5.0','puzzle':{'size':4," + members + "}}";
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      'solution':[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]                   | ``
      'solution':'KEY','solution':'12..'                             | ``
      'successMessage':'The code is 1234'                            | ``
      'cage':[{'value':'solution: KEY'},{'value':'rules: None.'}]    | 'cage':[{'value':'rules: None.'}]
      'cage':[{'cells':['R1C1'],'value':' Solution: 12??'}]          | 'cage':[]
      'cage':[{'value':'msgcorrect: KEY'},{'value':'my answer KEY'}] | 'cage':[]
      'killercage':[{'cells':[],'value':'solution: KEY'}]            | 'killercage':[]
      'cage':[{'cells':['R1C1'],'value':'FOW'},{'cells':['R1C2']}]   | 'cage':[{'cells':['R1C1'],'value':'FOW'},{'cells':['R1C2']}]
      'title':'数独 \\'1\\'\\n','circle':[{'cells':['R1C1'],'width':1e-1}] | 'title':'数独 \\'1\\'\\n','circle':[{'cells':['R1C1'],'width':1e-1}]
      """)
  void anFPuzzleLosesItsSolutionWhereverItIs(String members, String left) {
    String emptyGrid = "{'size':4,'grid':[[{},{},{},{}]" + ",[{},{},{},{}]".repeat(3) + "]";
    assertEquals(
        emptyGrid + (left.isEmpty() ? "" : "," + left) + "}",
        samePuzzle(open(Packer.link("", members.replace("KEY", KEY)))));
  }

  @Test
  void anFPuzzlesCellsKeepOnlyWhatTheSetterShows() {
    String cells = "{'value':1,'given':true},{'value':2,'c':'#f00'},"
        + "{'centerPencilMarks':[3],'cornerPencilMarks':[3],'candidates':[3],'highlight':'#f00'},"
        + "{'givenPencilMarks':[3,4]}";
    String json = samePuzzle(open(Packer.link(cells, "")));
    assertTrue(
        json.contains("[[{'value':1,'given':true},{'c':'#f00'},{},{'givenPencilMarks':[3,4]}],"),
        json);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      'cells':[{'value':1,'given':true},{'value':2},{'candidates':8,'colors':2},null] | 'cells':[{'value':1,'given':true},{},{},null]
      'cells':[{'value':2}],'cells':[],'messages':{'correct':'KEY'},'notes':'KEY'     | 'cells':[]
      'export':{'sudokuPad':{'solution':{'type':'string','value':'KEY'}},'x':'KEY'}   | 'export':{'sudokuPad':{}}
      'constraints':[{'type':2001,'cages':[{'cells':[0],'value':'solution: KEY'}]}]   | 'constraints':[{'type':2001,'cages':[]}]
      'constraints':[{'type':2002,'disabled':true,'params':[{'text':'KEY'}]},{'type':13}] | 'constraints':[{'type':13}]
      """)
  void aSudokuMakerLinkLosesItsSolutionWhereverItIs(String members, String left) {
    assertEquals(makerJson(left), samePuzzle(maker(members.replace("KEY", KEY))));
  }

  @Test
  void publishedMarksStayAsMarks() {
    String export = ",'export':{'sudokuPad':{'showDigits':true,'showColorMarks':true}}";
    assertEquals(
        makerJson("'cells':[{'candidates':8},{'cornerPencilMarks':6,'colors':2}]" + export),
        samePuzzle(maker("'cells':[{'value':3},{'colors':2,'cornerPencilMarks':6}]" + export)));
    String full = KEY.replaceAll("\\d", ",{'value':$0}").substring(1);
    assertEquals(
        makerJson("'cells':[{}" + ",{}".repeat(15) + "]" + export),
        samePuzzle(maker("'cells':[" + full + "]" + export)));
  }

  /** The packed forms are those that lz-string 1.5.0 gives. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      a | IZA
      aaaaaaaaaa | IY1o
      {"size":9} | N4IgzglgXgpiBcBOAvkA
      abababab é 数独 数独 😀 | IYI15ACBLzAdTQN07yYXg3AAe0A
      """)
  void textIsPackedAsTheEditorsPackIt(String text, String packed) {
    assertEquals(packed, LzPacker.pack(text));
  }
}
