package sudoku.api;

import sudoku.core.Grid;
import sudoku.core.Rules;
import sudoku.core.Symbols;
import sudoku.text.Notation;

/** What kind of Sudoku a request is about: its rules, and how it writes its digits. */
record Game(Rules rules, Symbols symbols) {
  static final Game CLASSIC = new Game(Rules.classic(), Symbols.none());

  static Game read(Members request) {
    Json rulesValue = request.neverNull("rules");
    Json symbolsValue = request.optional("symbols");
    Rules rules = rulesValue == null ? Rules.classic() : RulesReader.rules(rulesValue);
    return new Game(
        rules,
        symbolsValue == null ? Symbols.none() : RulesReader.symbols(symbolsValue, rules.size()));
  }

  Notation notation() {
    return new Notation(rules.size(), symbols);
  }

  Grid grid(Json value) {
    return new GridReader(notation()).read(value);
  }
}
