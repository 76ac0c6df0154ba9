package sudoku.links;

import java.util.List;

/** Sound puzzles in both formats' JSON, for tests that damage them. A ' stands for a double quote. */
public final class Documents {
  public static final List<String> ALL = List.of(
      "{'size':4,'grid':[[{'value':1,'given':true},{'region':0},{'givenPencilMarks':[1,2]},{'c':'#000'}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],'negative':['xv'],'solution':'1234341221434321','killercage':[{'cells':['R1C1'],'value':'1'}],'arrow':[{'cells':['R2C1'],'lines':[['R2C1','R2C2']]}],'xsum':[{'cell':'R0C1','value':'5'}],'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'values':[1]}],'cage':[{'cells':['R1C1'],'value':'a: b'}]}",
      """
        {'size':4,'grid':[[{'parity':'Odd'},{'cArray':['#f00','#00ff0080']},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],
         'lockout':[{'lines':[['R1C1','R1C2']]}],'skyscraper':[{'cell':'R0C1','value':2}],'rowindexer':[{'cells':['R4C4']}],
         'clone':[{'cells':['R1C1'],'cloneCells':['R3C3']}],'cage':[{'value':'rules: None.'}],
         'line':[{'lines':[['R1C1','R1C2']],'outlineC':'#00FF00','width':0.2,'fromConstraint':'Lockout'}],
         'circle':[{'cells':['R1C1'],'width':0.5,'angle':45,'value':'A'}],'text':[{'cells':['R0C1'],'value':'2'}]}""",
      maker("""
            {'type':10},{'type':15},{'type':100,'cells':[1],'style':{'color':'#00000033'}},
            {'type':201,'clues':[{'edge':1,'value':2}],'negative':[2],'overrideNegativeDifferences':true},
            {'type':301,'cages':[{'cells':[0,1],'value':3}]},{'type':302,'groups':[[0,6,9]]},
            {'type':303,'clues':[{'corner':6,'digits':[1]}]},{'type':305,'cells':[5,10]},
            {'type':500,'clues':[{'outerCell':1,'diagonal':-1,'value':7}]},{'type':502,'clues':[{'outerCell':6,'value':1}]}"""),
      maker("""
            {'type':300,'thermometers':[[0,1]],'slow':true},{'type':400,'lines':[[0,4],[0,5]]},
            {'type':404,'lines':[[0,1,2,6,5,4,0]],'singleRegionTotals':false},{'type':406,'lines':[[8,9]],'groups':[10,20]},
            {'type':408,'bulbsWithArrows':[{'bulbCells':[12],'arrows':[[12,13,14]]}]},{'type':1000,'disabled':true}"""),
      maker("""
            {'type':2000,'lines':[[{'x':0.5,'y':0.5},{'x':1,'y':2}]],'style':{'color':'#9638e761','thickness':0.2}},
            {'type':2001,'cages':[{'cells':[0],'value':'solution: 1234341221434321'},{'cells':[1],'value':'A'}]},
            {'type':2002,'params':[{'type':'arrow','length':1},{'type':'text','text':'A'},{'type':'ellipse','rx':1}],
             'symbols':[[1,1],[2,2.5,1],[-0.5,3,2]]}"""),
      """
        {'formatVersion':'1.6.0','puzzle':{'size':4,'cells':[{'candidates':6,'cornerPencilMarks':8,'colors':2},{'value':2}],
         'export':{'sudokuPad':{'showDigits':true,'showColorMarks':true,'solution':{'type':'string','value':'1234341221434321'}}},
         'constraints':[{'type':202,'clues':[{'edge':1,'value':7}]},{'type':4000,'cells':[0]},
          {'type':408,'solverIgnored':true,'bulbsWithArrows':[{'bulbCells':[12],'arrows':[[12,13]]}]},
          {'type':500,'solverIgnored':true,'clues':[{'outerCell':1,'diagonal':-1,'value':7}]},
          {'type':303,'solverIgnored':true,'clues':[{'corner':6,'digits':[1]}]},
          {'type':1,'solverIgnored':true,'regions':[0,0,1,1]}]}}""");

  private Documents() {}

  /** A 4×4 in Sudoku Maker's JSON, with boxes and these constraints. */
  private static String maker(String constraints) {
    return "{'formatVersion':'1.5.0','puzzle':{'size':4,'comment':'Normal.','cells':[{'value':1,'given':true},null],"
        + "'constraints':[{'type':1,'regions':[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}," + constraints
        + "]}}";
  }
}
