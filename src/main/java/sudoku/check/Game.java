package sudoku.check;

import java.util.ArrayList;
import java.util.List;
import sudoku.core.Rules;
import sudoku.core.Symbols;
import sudoku.json.Json;
import sudoku.links.Warning;
import sudoku.notation.Notation;
import sudoku.text.entry.Entry;

/**
 * What kind of Sudoku a request is about: its rules, and how it writes its digits.
 *
 * @param notation remembers the characters that it has read, so a batch's items share one
 * @param warnings what it has that is not checked, such as a drawing
 */
public record Game(Rules rules, Notation notation, List<Warning> warnings) {
  public Game(Rules rules, Symbols symbols, List<Warning> warnings) {
    this(rules, new Notation(rules.size(), symbols), warnings);
  }

  public Symbols symbols() {
    return notation.symbols();
  }

  Game warning(Warning another) {
    List<Warning> all = new ArrayList<>(warnings);
    all.add(another);
    return new Game(rules, notation, all);
  }

  Entry.Grids read(Json value) {
    return new GridReader(notation).read(value);
  }
}
