package sudoku.check;

import java.util.List;
import sudoku.core.Rules;
import sudoku.core.Symbols;
import sudoku.json.Json;
import sudoku.links.Warning;
import sudoku.text.Entry;
import sudoku.text.Notation;

/**
 * What kind of Sudoku a request is about: its rules, and how it writes its digits.
 *
 * @param warnings what its link says that the rules leave out
 */
public record Game(Rules rules, Symbols symbols, List<Warning> warnings) {
  public Notation notation() {
    return new Notation(rules.size(), symbols);
  }

  Entry.Grids read(Json value) {
    return new GridReader(notation()).read(value);
  }
}
