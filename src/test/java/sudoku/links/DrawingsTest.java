package sudoku.links;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static sudoku.Grids.cells;
import static sudoku.links.Packer.link;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.links.drawings.Drawing;
import sudoku.links.drawings.Picture;
import sudoku.links.drawings.Shape;
import sudoku.links.drawings.Shape.Area;
import sudoku.links.drawings.Shape.Form;
import sudoku.links.drawings.Shape.Point;

/** The drawings of f-puzzles links, and the limits that both formats share. */
class DrawingsTest {
  private static final String LINE = "{'lines':[['R1C1','R2C2']]}";

  private static Picture picture(String cells, String members) {
    return new Links(1 << 20).open(link(cells, members)).picture().get();
  }

  static List<Shape> shapes(Picture picture) {
    return picture.drawings().stream().map(Drawing::shape).toList();
  }

  /** What each drawing stands for, as in "renban0+renban1 -", where "-" is nothing. */
  static String subjects(Picture picture) {
    return picture.drawings().stream()
        .map(drawing -> drawing.standsFor().stream()
            .map(subject -> subject.rule().id() + subject.index())
            .collect(Collectors.joining("+")))
        .map(names -> names.isEmpty() ? "-" : names)
        .collect(Collectors.joining(" "));
  }

  @Test
  void everyShapeIsReadBottomFirst() {
    Picture picture = picture("{'c':'#F00'},{'cArray':['#00FF00','#0000FF80']}", """
        'text':[{'cells':['R0C1','R0C2'],'value':'<b>7</b>','fontC':'#112233','size':0.5,'angle':450}],
        'circle':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'width':0.5,'height':'0.25','baseC':'#FFFFFF','value':3}],
        'rectangle':[{'cells':['R4C4'],'width':1,'height':1,'angle':45,'outlineC':'#0000FF'}],
        'cage':[{'cells':['R3C1','R3C2'],'value':'[2]'},{'cells':['R1C1'],'value':'FOW'}],
        'line':[{'lines':[['R1C1','R2C2'],['R1C1']],'outlineC':'#00FF00','width':0.2}]""");
    assertEquals(
        List.of(
            new Area(cells("r1c1"), List.of("#ff0000"), 0),
            new Area(cells("r1c2"), List.of("#00ff00", "#0000ff80"), 0),
            new Shape.Polyline(List.of(new Point(0.5, 0.5), new Point(1.5, 1.5)), "#00ff00", 0.1),
            new Shape.DashedCage(cells("r3c1", "r3c2"), "#000000", "[2]", "#000000"),
            new Shape.Figure(
                Form.RECTANGLE, new Point(3.5, 3.5), 1, 1, 45, "#00000000", "#0000ff", 0.02),
            new Shape.Figure(
                Form.ELLIPSE, new Point(1, 1), 0.5, 0.25, 0, "#ffffff", "#000000", 0.02),
            new Shape.Text(new Point(1, 1), "3", "#000000", "#00000000", 0.2, 0),
            new Shape.Text(new Point(1, -0.5), "<b>7</b>", "#112233", "#00000000", 0.4, 90)),
        shapes(picture));
    assertEquals(0, picture.omitted());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'url(//example.org/x)'", "'#12345'", "'NaN'", "1e999", "-1", "[1]", "{'a':1}"})
  void whatIsNoColourOrLengthGetsADefault(String value) {
    String line = "'line':[{'lines':[['R1C1','R2C2']],'outlineC':%1$s,'width':%1$s}]";
    assertEquals(picture("", "'line':[" + LINE + "]"), picture("", line.formatted(value)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'circle':7",
        "'circle':[7]",
        "'circle':[{'width':1}]",
        "'text':[{'cells':['A1'],'value':'x'}]",
        "'text':[{'cells':['R15C1'],'value':'x'}]",
        "'cage':[{'cells':['R0C1']}]"
      })
  void aDamagedDrawingIsCountedAndWarnedOf(String damaged) {
    Link link = new Links(1 << 20).open(link("", damaged));
    assertEquals(new Picture(List.of(), 1), link.picture().get());
    assertEquals("unread_drawings", link.warnings().get(0).code());
    assertEquals(1, picture("", damaged + ",'line':[" + LINE + "]").drawings().size());
  }

  @Test
  void drawingsPastALimitAreCounted() {
    Picture many = picture("", "'line':[" + (LINE + ",").repeat(2_002) + LINE + "]");
    assertEquals(List.of(2_000, 3), List.of(many.drawings().size(), many.omitted()));
    String text = "{'cells':['R1C1'],'value':'" + "x".repeat(4_999) + "'}";
    Picture wordy = picture("", "'text':[" + text + "," + text + "," + text + "]");
    assertEquals(List.of(2, 1), List.of(wordy.drawings().size(), wordy.omitted()));
  }

  @Test
  void clonesAndExtraRegionsAreGrey() {
    Picture picture = picture(
        "",
        "'clone':[{'cells':['R1C1'],'cloneCells':['R3C3']}],'extraregion':[{'cells':['R2C1','R2C2']}]");
    assertEquals("clone0 clone0 extraRegion0", subjects(picture));
    assertEquals(
        new Area(cells("r3c3"), List.of("#cfcfcf"), Area.APART), shapes(picture).get(1));
  }

  @Test
  void aBulbWithNoArrowAndAQuadrupleWithNoDigitAreCircles() {
    Picture picture = picture(
        "",
        "'arrow':[{'cells':['R1C1'],'lines':[]}],'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'values':[]}]");
    assertEquals(
        List.of(new Point(0.5, 0.5), new Point(1, 1)),
        shapes(picture).stream().map(circle -> ((Shape.Figure) circle).at()).toList());
  }

  /** A, B, C and D are the cells of the first row. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      'palindrome':[{'lines':[[A,B,C]]}]      | 'line':[{'lines':[[B,A],[B,C],[C,D]]}]          | palindrome0 palindrome0 -
      'palindrome':[{'lines':[[A,B,C]]}]      | 'line':[{'lines':[[A,B]]}]                      | -
      'palindrome':[{'lines':[[A,B]]}]        | 'line':[{'lines':[[A,B]],'outlineC':'#fff0'}]   | -
      'renban':[{'lines':[[A,B,C],[B,C,D]]}]  | 'line':[{'lines':[[A,B,C],[B,C,D]]}]            | renban0 renban1
      'renban':[{'lines':[[A,B,C],[B,C,D]]}]  | 'line':[{'lines':[[A,B,C,D]]}]                  | renban0+renban1
      'renban':[{'lines':[[A,B]]}],'whispers':[{'lines':[[A,B]]}] | 'line':[{'lines':[[A,B]],'fromConstraint':'Dutch Whispers'}] | whisper1
      'thermometer':[{'lines':[[A,B]]}]       | 'line':[{'lines':[[A,B]]}]                      | -
      'thermometer':[{'lines':[[A,B]]}]       | 'line':[{'lines':[[A,B]]}],'circle':[{'cells':[A]}] | thermometer0 thermometer0
      'betweenline':[{'lines':[[A,B,C]]}]     | 'line':[{'lines':[[A,B,C]]}],'circle':[{'cells':[A]}] | - -
      'xsum':[{'cell':'R0C1','value':'5'}]    | 'text':[{'cells':['R0C1'],'value':'5'}]         | xSum0
      'lockout':[{'lines':[[A,B]]}]           | 'line':[{'lines':[[A,B]]}],'rectangle':[{'cells':[A]},{'cells':[B]}] | lockout0 lockout0 lockout0
      'rowindexer':[{'cells':[A]}]            | 'cage':[{'cells':[A,B],'fromConstraint':'Row Indexer'}] | rowIndexer0
      'rowindexer':[{'cells':[A]}]            | 'cage':[{'cells':[A,B]}]                        | -
      'xsum':[{'cell':'R0C1','value':'5'}]    | 'text':[{'cells':['R0C1'],'value':'6'}]         | -
      """)
  void aDrawingStandsForAClueOnlyIfAllOfItIsDrawn(String clues, String drawings, String subjects) {
    String members = clues + "," + drawings;
    for (char cell = 'A'; cell <= 'D'; cell++) {
      members = members.replaceAll("\\b" + cell + "\\b", "'R1C" + (cell - 'A' + 1) + "'");
    }
    assertEquals(subjects, subjects(picture("", members)));
  }
}
