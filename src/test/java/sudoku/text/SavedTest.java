package sudoku.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.text.Texts.A;
import static sudoku.text.Texts.B;
import static sudoku.text.Texts.FOUR;
import static sudoku.text.Texts.all;
import static sudoku.text.Texts.name;
import static sudoku.text.Texts.one;
import static sudoku.text.Texts.read;
import static sudoku.text.Texts.summary;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.text.entry.Entry;

/** What programs write: printed arrays, saved games, XML and answer keys. */
class SavedTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[1 0 3 0]\n [0 0 0 0]\n [0 1 4 0]\n [4 0 0 2]]",
        "[[1. 0. 3. 0.]\r\n [0. 0.\r\n  0. 0.]\r\n [0. 1. 4. 0.]\r\n [4. 0. 0. 2.]]\r\n",
        "[1 0 3 0 0 0 0 0 0 1\n 4 0 4 0 0 2]",
        "[[1, None, 3, None], [None, None, None, None], [None, 1, 4, None], [4, None, None, 2]]",
        "[['1', '', '3', ''], ['', '', '', ''], [' ', '1', '4', ' '], ['4', '.', '.', '2']]",
        "[['1' '.' '3' '.']\n ['.' '.' '.' '.']\n ['.' '1' '4' '.']\n ['4' '.' '.' '2']]",
        "['1.3.', '....', '.14.', '4..2']",
        "[(1, 0, 3, 0), (0, 0, 0, 0), (0, 1, 4, 0), (4, 0, 0, 2)]",
        "[1, 0, 3, 0]\n[0, 0, 0, 0]\n[0, 1, 4, 0]\n[4, 0, 0, 2]",
        "{\n  {1, 0, 3, 0},\n  {0, 0, 0, 0},\n  {0, 1, 4, 0},\n  {4, 0, 0, 2,},\n};",
        "[1 0 3 0; 0 0 0 0; 0 1 4 0; 4 0 0 2]",
        "[code]\n1.3.\n....\n.14.\n4..2\n[/code]",
        "\uFEFF[puzzle]\n1.3.\n....\n.14.\n4..2"
      })
  void aBodyInBracketsIsReadThoughItIsNoJson(String text) {
    assertTrue(GridText.isBracketed(text));
    assertEquals("B", name(one(text, FOUR)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[1,2",
        "[[1,2],[3,4]]]",
        "[[1,2,,3]]",
        "[,1]",
        "[1] junk",
        "[1] 2",
        "[1, true,]",
        "{'grid': [1, 2]}",
        "{1: 2}",
        "[[a, b]]",
        "[}",
        "['" + A + A + "',]"
      })
  void brokenJsonStaysBroken(String text) {
    assertFalse(GridText.isBracketed(text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "array([[1, 0, 3, 0],\n       [0, 0, 0, 0],\n       [0, 1, 4, 0],\n       [4, 0, 0, 2]], dtype=int8)",
        "int grid[4][4] = {{1,0,3,0}, {0,0,0,0},\n // lower half\n {0,1,4,0}, {4,0,0,2}};",
        "((1, 0, 3, 0), (0, 0, 0, 0), (0, 1, 4, 0), (4, 0, 0, 2))",
        "```json\n[[1,null,3,null],[0,0,0,0],[0,1,4,0],[4,0,0,2]]\n```",
        "[\n1.3.\n....\n.14.\n4..2",
        "[1 0 3 0 0 0 0 0\n0 1 4 0 4 0 0 2\n\nThe end",
        "(12) 1.3......14.4..2 (easy)"
      })
  void anArrayMayStandInOtherText(String text) {
    assertEquals("B", name(one(text, FOUR)));
  }

  @Test
  void theRowsOfAnArrayDoNotLendEachOtherCells() {
    assertEquals("1:error", read("[1 0/ O 0]"));
    assertEquals("1:error", read("[1 0 3 0; 0 0 0; 0 0 1 4 0; 4 0 0 2]"));
  }

  @Test
  void anArrayMayHoldManyGrids() {
    String a = "[[1 2 3 4] [3 4 1 2] [2 1 4 3] [4 3 2 1]]";
    assertEquals("1:A 1:A 3:A", read("[" + a + a + "//" + a + "]"));
    assertEquals("2:A 4:B", read("Mine/[1 2 3 4 3 4 1 2/ 2 1 4 3 4 3 2 1]/" + B));
  }

  /** The grid, its givens, the puzzle and its key. */
  private static String parts(String lines) {
    Entry.Grids read = (Entry.Grids) GridText.one(lines.replace('/', '\n'), FOUR, Texts::isLink);
    return String.join(
        " ",
        name(read.grid()),
        read.givens().map(Texts::name).orElse("-"),
        name(read.puzzle()),
        read.key().map(Texts::name).orElse("-"));
  }

  @Test
  void aFullGridBesideAnUnfinishedOneIsItsKey() {
    assertEquals("B - B A", parts(B + "," + A));
    assertEquals("A - B A", parts("7 " + A + " 1 " + B));
    assertEquals("B - B A", parts(B + ":1:" + A));
    assertEquals("B - B -", parts(B + "," + B));
    assertEquals("A - A A", parts(A + "," + A));
    assertEquals("B - B -", parts(B + ",1.23E+15"));
  }

  @Test
  void aSavedGameIsItsStateAndItsPuzzle() {
    assertEquals(
        "A B B -", parts("#A me/[Puzzle]/1.3./..../.14./4..2/[State]/1234/3412/2143/4321"));
    assertEquals(
        "A B B -",
        parts("[Puzzle]/" + B + "/[State]/" + A + "/[PencilMarks]/12,3,,/[Colours]/0000"));
    assertEquals("A - A -", parts("[State]/" + A));
    assertEquals("2:A 6:B", read("[Puzzle]/" + B + "/[State]/" + A + "/[Puzzle]/" + B));
    assertEquals("2:B 4:error", read("[Puzzle]/" + B + "/[State]/12"));
    assertEquals("1:B 3:A", read(B + "/[State]/" + A));
  }

  @Test
  void aPlusMarksWhatThePlayerPlaced() {
    assertEquals("123......14.4..2 B B -", parts(":0000:x:1+23......14.4..2:::"));
  }

  @Test
  void eachGameInXmlIsAnItem() {
    String games = "<game state='1' data='" + A
        + "'/><game data=\"\"/><game data = \"none\"/><game data=\"" + B + "\"/>";
    assertEquals(
        "1:A 1:error 1:error 1:B",
        summary(all("<?xml version=\"1.0\"?><opensudoku>" + games + "</opensudoku>", FOUR)));
    assertEquals(
        "4:B 6:A",
        summary(all(
            "<?xml version=\"1.0\"?>\n<opensudoku>\n <name>Easy 1</name>\n <game data=\"" + B
                + "\"/>\n <game\n data=\"" + A + "\"/>\n</opensudoku>",
            FOUR)));
  }

  @Test
  void aLongLinkInXmlLosesTheSpacesRoundIt() {
    String link = "link" + "z".repeat(50_001);
    assertEquals("1:" + link, read("<game data=' " + link + " '>"));
  }
}
