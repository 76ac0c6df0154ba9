package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static sudoku.api.Client.json;
import static sudoku.api.Client.post;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import sudoku.links.Packer;

/** A link's drawings and stored digits, from the request's body to its answer. */
class DrawingsRouteTest {
  private static String maker(String members) {
    return Packer.makerLink("{'formatVersion':'1.5.0','puzzle':{'size':4," + members + "}}");
  }

  @Test
  void everyShapeIsWritten() {
    JsonNode read = post("/v1/read", maker("""
        'constraints':[{'type':402,'lines':[[0,5]]},{'type':10,'style':{'color':'#f00'}},{'type':600,'cells':[1]},
          {'type':2001,'cages':[{'cells':[4],'value':'A'}]},
          {'type':2002,'params':[{'type':'text','text':'<b>'},{'type':'ellipse'}],'symbols':[[1,-0.5],[2,2,1],[99,0]]}]"""));
    assertEquals(json("""
        [{'shape':'line','points':[[0.5,0.5],[1.5,1.5]],'color':'#cfcfcf','width':0.15,'standsFor':[{'rule':'palindrome','index':0}]},
         {'shape':'rule','color':'#ff0000','standsFor':[{'rule':'diagonal','index':0}]},
         {'shape':'area','cells':[{'row':0,'col':1}],'colors':['#cfcfcf'],'inset':0,'standsFor':[{'rule':'rowIndexer','index':1}]},
         {'shape':'cage','cells':[{'row':1,'col':0}],'color':'#000000','text':'A','textColor':'#000000'},
         {'shape':'text','at':[1,-0.5],'text':'<b>','color':'#000000','outline':'#00000000','size':0.25,'angle':0},
         {'shape':'ellipse','at':[2,2],'width':0.5,'height':0.5,'angle':0,'fill':'#00000000','outline':'#000000','outlineWidth':0.02}]"""), read.get("drawings"));
    assertEquals(1, read.get("drawingsOmitted").asInt());
  }

  @Test
  void aSkippedRuleIsOnlyDrawn() {
    JsonNode read =
        post("/v1/read", maker("'constraints':[{'type':100,'cells':[0],'solverIgnored':true}]"));
    assertFalse(read.get("rules").has("clues"));
    assertEquals("rectangle", read.at("/drawings/0/shape").asText());
    assertEquals("unread_drawings", read.at("/warnings/0/code").asText());
  }

  @Test
  void readSaysThatALinkHasFog() {
    assertEquals(
        json("true"), post("/v1/read", maker("'constraints':[{'type':4000}]")).get("fog"));
    assertFalse(
        post("/v1/read", maker("'constraints':[{'type':4000,'disabled':true}]")).has("fog"));
  }

  @Test
  void readGivesALinkForPlayersOnlyWhenAskedAndOnlyOfALink() {
    String link = maker("'cells':[{'value':1,'given':true},{'value':2}]");
    assertFalse(post("/v1/read", link).has("link"));
    assertEquals(
        maker("'cells':[{'value':1,'given':true},{}]"),
        post("/v1/read", "{'forPlayers':true,'puzzle':'" + link + "'}")
            .get("link")
            .asText());
    assertFalse(post("/v1/read", "{'forPlayers':true,'puzzle':'" + ".".repeat(81) + "'}")
        .has("link"));
  }

  @Test
  void aFullStoredGridIsHiddenFromAPlayerAndComparedWithTheirGrid() {
    String digits = "1234341221434321".replaceAll("\\d", ",{'value':$0}").substring(1);
    String link = maker("'cells':[" + digits + "]");
    assertFalse(post("/v1/read", link).has("grid"));
    JsonNode other = post("/v1/validate", "{'puzzle':'" + link + "','grid':'1234234134124123'}");
    assertEquals("solved", other.get("status").asText());
    assertEquals(json("false"), other.get("matchesSolution"));
  }
}
