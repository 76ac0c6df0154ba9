package sudoku.web.compiler;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has TeaVM look for a class such as {@code java.util.X} at {@code sudoku.web.jdk.util.TX}. */
public final class MissingClasses extends SimpleSubstitutionPolicy {
  @Override
  public void contribute(SubstitutionSink sink) {
    sink.selectClasses(inPackage("java", /* includeSubpackages= */ true))
        .replacePackage("java", "sudoku.web.jdk")
        .simpleNamePrefix("T");
  }
}
