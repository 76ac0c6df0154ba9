package sudoku.core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The killer player's "rule of 45". Whole units have a known total, so the cages that lie inside
 * them fix the sum of the cells left over, and the cages that cover them fix the sum of the cells
 * that stick out.
 */
final class ImpliedSums {
  private final Rules rules;
  private final List<Unit> cages;
  private final List<Constraint> found = new ArrayList<>();

  private ImpliedSums(Rules rules, List<Unit> cages) {
    this.rules = rules;
    this.cages = cages;
  }

  /** The sums implied by each unit of N cells, and by each run of neighbouring rows or columns. */
  static List<Constraint> of(Rules rules) {
    List<Unit> units = rules.units();
    List<Unit> cages = units.stream().filter(unit -> unit.sum != Unit.NO_SUM).toList();
    if (cages.isEmpty()) return List.of();
    ImpliedSums sums = new ImpliedSums(rules, cages);
    for (int first = 0; first < units.size(); first++) {
      Unit unit = units.get(first);
      if (unit.cells.length < rules.size()) continue;
      int longestRun =
          unit.rule == Rule.ROW || unit.rule == Rule.COLUMN ? rules.size() - unit.index : 1;
      BitSet area = new BitSet();
      for (Unit next : units.subList(first, first + longestRun)) {
        for (int cell : next.cells) area.set(cell);
        sums.addFor(area);
      }
    }
    return sums.found;
  }

  private void addFor(BitSet area) {
    BitSet leftOver = (BitSet) area.clone();
    int leftOverSum = area.cardinality() * (rules.size() + 1) / 2;
    BitSet crossing = new BitSet();
    int crossingSum = 0;
    for (Unit cage : cages) {
      int inside = 0;
      for (int cell : cage.cells) {
        if (area.get(cell)) inside++;
      }
      if (inside == cage.cells.length) {
        for (int cell : cage.cells) leftOver.clear(cell);
        leftOverSum -= cage.sum;
      } else if (inside > 0) {
        for (int cell : cage.cells) crossing.set(cell);
        crossingSum += cage.sum;
      }
    }
    add(leftOver, leftOverSum);
    crossing.xor(leftOver);
    if (!crossing.intersects(area)) add(crossing, crossingSum - leftOverSum);
  }

  private void add(BitSet set, int sum) {
    int[] cells = set.stream().toArray();
    if (cells.length == 0 || cells.length >= rules.size()) return;
    found.add(
        shareAUnit(set, cells.length)
            ? CageSum.of(cells, sum, rules.size())
            : new SumBounds(cells, sum));
  }

  private boolean shareAUnit(BitSet set, int count) {
    for (Unit unit : rules.units()) {
      int inside = 0;
      for (int cell : unit.cells) {
        if (set.get(cell)) inside++;
      }
      if (inside == count) return true;
    }
    return false;
  }
}
