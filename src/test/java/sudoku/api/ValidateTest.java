package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static sudoku.Grids.PUZZLE;
import static sudoku.Grids.SOLVED;
import static sudoku.Grids.drawn;
import static sudoku.api.Client.json;
import static sudoku.api.Client.validate;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import sudoku.Grids;
import sudoku.core.Grid;

class ValidateTest {
  @Test
  void aSolutionIsValid() {
    assertEquals(
        json(
            "{'valid':true,'status':'solved','emptyCells':0,'checked':['range','row','column','box'],'violations':[]}"),
        validate("{'grid':" + drawn(SOLVED) + "}"));
  }

  @Test
  void aWrongGridIsAVerdictAndNoError() {
    JsonNode verdict = validate(drawn(Grids.WRONG).toString());
    assertEquals("broken", verdict.get("status").asText());
    assertEquals(
        json(
            "{'rule':'row','index':0,'digit':3,'cells':[{'row':0,'col':1},{'row':0,'col':4}],'message':'Row 1 has 3 more than once: r1c2, r1c5.'}"),
        verdict.at("/violations/0"));
  }

  @Test
  void eachKindOfViolationHasItsMembers() {
    assertEquals(json("""
            {'valid':false,'status':'broken','emptyCells':14,
             'checked':['range','given','row','column','box','cage','cageSum'],'violations':[
              {'rule':'range','value':-7,'cells':[{'row':0,'col':0}],'message':'Cell r1c1 holds -7, which is outside 1 to 4.'},
              {'rule':'given','digit':2,'cells':[{'row':3,'col':3}],'message':'The given 2 at r4c4 was erased.'},
              {'rule':'cageSum','index':0,'expected':3,'actual':4,'cells':[{'row':0,'col':1}],
               'message':'Cage 1 must total 3 but totals 4: r1c2.'}]}"""), validate("""
            {'grid':[[-7,4,0,0],'....','....','....'],'puzzle':'...............2',
             'rules':{'size':4,'cages':[{'sum':3,'cells':['R1C2']}]}}"""));
  }

  @Test
  void everyVariantCombines() {
    JsonNode verdict = validate("""
        {'grid':'1... .... .... ...1','RULES':{'Size':4.0,'box':null,'diagonals':true,
          'regions':['aaab',['a','b','b','b'],[1,1.0,2,2],'1122'],
          'extraRegions':[['r1c1',{'row':3,'col':3}]],'cages':[{'cells':['r4c4','r1c1'],'sum':null}]}}""");
    assertEquals(
        json("['range','row','column','region','diagonal','extraRegion','cage']"),
        verdict.get("checked"));
    assertEquals(List.of("diagonal", "extraRegion", "cage"), verdict.findValuesAsText("rule"));
  }

  @Test
  void aBoxCanStandUpright() {
    String grid = "{'grid':" + Grids.patterned(3, 2) + ",'rules':{'size':6";
    assertEquals("broken", validate(grid + "}}").get("status").asText());
    assertEquals(
        "solved", validate(grid + ",'box':{'rows':3,'cols':2}}}").get("status").asText());
  }

  @Test
  void symbolsStandBesideDigits() {
    assertEquals(
        json(
            "{'rule':'row','index':0,'digit':2,'symbol':'O','cells':[{'row':0,'col':0},{'row':0,'col':3}],'message':'Row 1 has O more than once: r1c1, r1c4.'}"),
        validate("{'grid':'o..O .... .... ....','symbols':'WORD','rules':{'size':4}}")
            .at("/violations/0"));
  }

  @Test
  void symbolsMayClaimAnEmptyMarkOrBeWords() {
    String rest = ",'....','....','....'],'rules':{'size':4},'includeGrid':true}";
    assertEquals(
        json("[1,4,0,0]"),
        validate("{'symbols':[0,1,2,3],'grid':[[0,3.0,-1,null]" + rest).at("/grid/0"));
    assertEquals(
        json("[4,1,0,3]"),
        validate(
                "{'symbols':['red','green','sky blue','x'],'grid':[['X','RED',0,'sky blue']" + rest)
            .at("/grid/0"));
  }

  @Test
  void mistakesAreListedWithoutTheRightDigit() {
    String request = "{'findMistakes':true,'puzzle':'" + PUZZLE + "','grid':'";
    assertEquals(json("""
            {'valid':false,'status':'incomplete','emptyCells':55,'checked':['range','given','row','column','box'],
             'violations':[],'outlook':'unsolvable','mistakes':[{'row':0,'col':1}],'mistakesComplete':true}"""), validate(request + "693" + PUZZLE.substring(3) + "'}"));
    assertEquals(
        "solvable",
        validate(request + "623" + PUZZLE.substring(3) + "'}").get("outlook").asText());
  }

  @Test
  void nullMeansAbsentForAFlagOrSymbols() {
    assertEquals(
        validate(SOLVED),
        validate("\uFEFF {'Grid':'" + SOLVED + "','findMistakes':null,'symbols':null,'rules':{}}"));
  }

  @Provide
  Arbitrary<Grid> grids() {
    return Grids.classic(9);
  }

  @Property(seed = "7", tries = 60)
  void everySpellingGivesOneVerdict(@ForAll("grids") Grid grid) {
    JsonNode verdict = validate(grid.toString());
    for (String empty : List.of("null", "-1", "0.0", "''", "' '", "'x'")) {
      assertEquals(verdict, validate("[" + String.join(",", Grids.rows(grid, ",", empty)) + "]"));
    }
    assertEquals(
        verdict, validate("[[' " + String.join("'],['", Grids.rows(grid, "','", "")) + "']]"));
    for (String between : List.of("", " ", ",", ";", "\t", "|", " | ", ", ", "','")) {
      for (String empty : List.of("0", ".", "-", "_", "*", "X", "")) {
        if (empty.isEmpty() && List.of("", " ").contains(between)) continue;
        List<String> rows = Grids.rows(grid, between, empty);
        assertEquals(verdict, validate("[Puzzle]\r\n" + String.join("\r\n", rows)));
        assertEquals(verdict, validate(String.join(between, rows)));
        if (!between.contains("'"))
          assertEquals(
              verdict, validate(("['" + String.join("','", rows) + "']").replace("\t", "\\t")));
      }
    }
  }
}
