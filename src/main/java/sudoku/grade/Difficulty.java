package sudoku.grade;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** How hard a puzzle is. It gives away no digit. Two are equal if all their methods agree. */
public final class Difficulty {
  /** The levels of Sudoku Exchange, from the easiest. */
  public enum Level {
    /** A rating under 1.5. */
    EASY("easy"),
    /** A rating from 1.5, and under 2.5. */
    MEDIUM("medium"),
    /** A rating from 2.5, and under 5.0. */
    HARD("hard"),
    /** No {@link Technique} is enough. */
    DIABOLICAL("diabolical");

    private final String id;

    Level(String id) {
      this.id = id;
    }

    /** {@return the level's name in the HTTP API} */
    public String id() {
      return id;
    }
  }

  /** Of a grid that is already full. */
  static final Difficulty NOTHING_TO_DO = new Difficulty(Level.EASY, null);

  static final Difficulty BEYOND_THE_LADDER = new Difficulty(Level.DIABOLICAL, null);

  private final Level level;
  private final @Nullable Technique technique;

  private Difficulty(Level level, @Nullable Technique technique) {
    this.level = level;
    this.technique = technique;
  }

  static Difficulty needing(Technique hardest) {
    if (hardest.rating() < 1.5) return new Difficulty(Level.EASY, hardest);
    return new Difficulty(hardest.rating() < 2.5 ? Level.MEDIUM : Level.HARD, hardest);
  }

  /** {@return the level} */
  public Level level() {
    return level;
  }

  /** {@return the hardest technique that is needed} A diabolical puzzle or a full grid has none. */
  public Optional<Technique> technique() {
    return Optional.ofNullable(technique);
  }

  /** {@return the rating of that technique, on the scale of Sudoku Explainer} */
  public OptionalDouble rating() {
    return technique == null ? OptionalDouble.empty() : OptionalDouble.of(technique.rating());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Difficulty that && level == that.level && technique == that.technique;
  }

  @Override
  public int hashCode() {
    return Objects.hash(level.id, technique == null ? "" : technique.id());
  }

  /** Such as {@code hard (4.2, XY-wing)}, or {@code diabolical}. */
  @Override
  public String toString() {
    if (technique == null) return level.id;
    return level.id + " (" + technique.rating() + ", " + technique.noun() + ")";
  }
}
