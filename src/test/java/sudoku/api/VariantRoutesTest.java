package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static sudoku.Grids.PUZZLE;
import static sudoku.Grids.SOLUTION;
import static sudoku.Grids.SOLVED;
import static sudoku.api.Client.json;
import static sudoku.api.Client.post;
import static sudoku.api.Client.problem;
import static sudoku.api.Client.validate;
import static sudoku.links.Packer.link;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Clues, links, answer keys and shared rules, from a request's body to its answer. */
class VariantRoutesTest {
  private static final String BLANK = "'................'";
  private static final String LINK = link(
      "{'value':1,'given':true},{'value':3}",
      "'title':'<i>Ours</i>','xv':[{'cells':['R1C1','R1C2'],'value':'V'}],'circle':[{'cells':['R4C4']}]");

  @Test
  void aBrokenClueHasItsIndexAndABrokenPairNone() {
    JsonNode verdict = validate(
        "{'grid':'ba.. .... .... ....','symbols':'ABCD','rules':{'size':4,'nonConsecutive':true,'clues':["
            + "{'type':'even','cells':['r1c1']},{'Type':'THERMOMETER','cells':['r1c1',{'row':0,'col':1}]}]}}");
    assertEquals(
        json("['range','row','column','box','nonConsecutive','thermometer','even']"),
        verdict.get("checked"));
    assertEquals(json("""
        [{'rule':'nonConsecutive','cells':[{'row':0,'col':0},{'row':0,'col':1}],
          'message':'There is B at r1c1 and A at r1c2, but neighbours with no dot between them may not differ by 1.'},
         {'rule':'thermometer','index':1,'cells':[{'row':0,'col':0},{'row':0,'col':1}],
          'message':'The thermometer has B at r1c1 and A at r1c2, but each digit must be greater than the last.'}]"""), verdict.get("violations"));
  }

  @Test
  void readGivesRulesInOneSpellingThatReadsTheSame() {
    JsonNode read = post(
        "/v1/read",
        "{'puzzle':'W... .... .... ....','symbols':'DROW','rules':{'Size':4,'regions':['bbba','baaa','ccdd','ccdd'],"
            + "'diagonals':'rising','antiKing':false,'disjointGroups':true,'extraRegions':[['r2c1','r1c1']],'cages':[{'cells':['r4c4']},{'sum':2,'cells':['r4c3']}],"
            + "'clues':[{'type':'ratio','cells':['r1c2','r1c1']},{'type':'arrow','cells':['r1c1','r2c2']},{'type':'oneOf','cells':['r1c1'],'digits':[4,1]}]}}");
    assertEquals(json("""
        {'puzzle':[[4,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],
         'rules':{'size':4,'regions':[[0,0,0,1],[0,1,1,1],[2,2,3,3],[2,2,3,3]],'diagonals':'rising','disjointGroups':true,
           'extraRegions':[[{'row':0,'col':0},{'row':1,'col':0}]],
           'cages':[{'cells':[{'row':3,'col':3}]},{'sum':2,'cells':[{'row':3,'col':2}]}],
           'clues':[{'type':'ratio','cells':[{'row':0,'col':1},{'row':0,'col':0}],'value':2},
             {'type':'arrow','cells':[{'row':0,'col':0},{'row':1,'col':1}],'bulb':1},
             {'type':'oneOf','cells':[{'row':0,'col':0}],'digits':[4,1]}]}}"""), read);
    assertEquals(read, post("/v1/read", read.toString()));
    assertEquals(
        json("{'size':9,'box':{'rows':3,'cols':3}}"), post("/v1/read", PUZZLE).get("rules"));
    assertEquals(
        json("true"),
        post("/v1/read", "{'puzzle':'" + PUZZLE + "','rules':{'diagonals':true}}")
            .at("/rules/diagonals"));
  }

  @Test
  void aLinkWorksOnEveryRoute() {
    JsonNode read = post("/v1/read", LINK);
    assertEquals(
        json("[[1,0,0,0],[1,3,0,0],{'title':'<i>Ours</i>'}]"),
        json(
            "[" + read.at("/puzzle/0") + "," + read.at("/grid/0") + "," + read.get("about") + "]"));
    for (JsonNode answer :
        List.of(read, validate(LINK), post("/v1/analyze", "# mine\n" + LINK + "\n"))) {
      assertEquals("unread_drawings", answer.at("/warnings/0/code").asText());
    }
    assertEquals("xv", validate(LINK).at("/violations/0/rule").asText());
    assertEquals(
        json("[{'row':0,'col':1}]"),
        validate("{'grid':'AB.. .... .... ....','symbols':'ABCD','findMistakes':true,'puzzle':'"
                + LINK + "'}")
            .get("mistakes"));
    JsonNode batch = post(
        "/v1/analyze/batch", LINK + "\n" + PUZZLE + "\n" + LINK.substring(0, 60) + "\n" + PUZZLE);
    assertEquals(List.of("multiple", "unique", "unique"), batch.findValuesAsText("solutions"));
    assertEquals("invalid_link", batch.at("/results/2/error/code").asText());
  }

  @Test
  void aLinksRulesAreNeverMixedWithOthers() {
    assertEquals(
        "invalid_request /rules A link brings its own rules. Send it without \"rules\".",
        problem(post("/v1/analyze", "{'puzzle':'" + LINK + "','rules':{'size':4}}")));
    assertEquals(
        "/grid",
        validate("{'grid':'" + LINK + "','puzzle':'" + PUZZLE + "'}")
            .get("pointer")
            .asText());
    assertEquals(
        "/puzzle",
        post("/v1/read", "{'puzzle':'https://sudokupad.app/abc123'}")
            .get("pointer")
            .asText());
    assertEquals(
        List.of("multiple"),
        post("/v1/analyze/batch", "{'rules':{'size':6},'items':['" + LINK + "']}")
            .findValuesAsText("solutions"));
  }

  @Test
  void anAnswerKeyMustSolveItsPuzzle() {
    String request = "{'puzzle':'" + PUZZLE + "','solution':%s}";
    assertEquals(
        json("true"),
        post("/v1/analyze", request.formatted("'" + SOLUTION + "'")).get("solutionValid"));
    for (String key : List.of(SOLVED, PUZZLE)) {
      assertEquals(
          json("false"),
          post("/v1/analyze", request.formatted("'" + key + "'")).get("solutionValid"));
    }
    assertFalse(post("/v1/analyze", request.formatted("null")).has("solutionValid"));
    assertEquals(
        json("false"),
        post("/v1/analyze", link("{'value':2,'given':true}", "'solution':'1234341221434321'"))
            .get("solutionValid"));
    assertEquals(
        List.of("true", "false"),
        post("/v1/analyze/batch", SOLUTION + "," + PUZZLE + "\n" + PUZZLE + "," + SOLVED)
            .findValuesAsText("solutionValid"));
  }

  @Test
  void aBatchsRulesAndSymbolsServeTheItemsThatHaveNone() {
    JsonNode results = post(
        "/v1/validate/batch",
        "{'rules':{'size':4,'antiKing':true},'symbols':'WORD','items':['WORD RDWO OWDR DROW',"
            + "{'grid':'WORD RDWO OWDR DROW','rules':{'size':4}},{'grid':'1... .... .... ....','symbols':'1234'},{'grid':"
            + BLANK + ",'rules':{}}]}");
    assertEquals(
        List.of("broken", "solved", "incomplete", "422"), results.findValuesAsText("status"));
    assertEquals("/symbols", results.at("/results/3/error/pointer").asText());
    assertEquals(
        List.of("1", "3"),
        post(
                "/v1/analyze/batch",
                "{'rules':{'size':4},'items':'1234341221434321\\n\\n................'}")
            .findValuesAsText("line"));
  }

  @Test
  void anItemsIdComesBackEvenWithAnError() {
    JsonNode results = post(
        "/v1/analyze/batch",
        "[{'id':'<a>','puzzle':'" + PUZZLE
            + "'},{'ID':20261225123456789,'typo':1},{'id':null,'puzzle':'" + PUZZLE
            + "'},{'id':1.5},{'id':'" + "x".repeat(101) + "'},{'id':1,'id':2}]");
    assertEquals(
        json("['<a>',20261225123456789]").toString(),
        results.findValues("id").toString().replace(" ", ""));
    assertEquals(
        List.of("/1/typo", "/3/id", "/4/id", "/5/id"), results.findValuesAsText("pointer"));
  }

  @Test
  void textThatAClientEncodedAsAJsonStringIsThatText() {
    assertEquals(
        List.of("1", "2"),
        post("/v1/validate/batch", "'" + SOLVED + "\\n" + PUZZLE + "'").findValuesAsText("line"));
  }
}
