package sudoku;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class ImportsTest {
  /** Reads the compiled classes, so that a fully qualified name cannot slip by. */
  @Test
  void importsPointOneWay() {
    StringWriter report = new StringWriter();
    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(
            new PrintWriter(report), new PrintWriter(report), "-verbose:package", "target/classes");
    Map<String, Set<String>> uses = new TreeMap<>();
    for (String line : report.toString().lines().toList()) {
      String[] words = line.strip().split("\\s+", -1);
      if (!words[0].startsWith("sudoku.") || words[3].equals("java.base")) continue;
      if (layer(words[0]).equals(layer(words[2]))) continue;
      uses.computeIfAbsent("sudoku." + layer(words[0]), unused -> new TreeSet<>())
          .add(layer(words[2]));
    }
    uses.values().forEach(used -> used.remove("jspecify"));
    List<String> layers = List.of(
        "search",
        "core",
        "grade",
        "notation",
        "text",
        "io",
        "problem",
        "json",
        "links",
        "check",
        "judge",
        "api",
        "lambda",
        "server",
        "cli");
    for (int i = 0; i < layers.size(); i++) {
      uses.getOrDefault("sudoku." + layers.get(i), new TreeSet<>()).removeAll(layers.subList(0, i));
    }
    uses.values().removeIf(Set::isEmpty);
    assertEquals(
        Map.of(
            "sudoku.json",
            Set.of("fasterxml"),
            "sudoku.lambda",
            Set.of("fasterxml", "amazonaws"),
            "sudoku.server",
            Set.of("amazonaws", "sun"),
            "sudoku.cli",
            Set.of("picocli")),
        uses);
  }

  /** The second part of a package's name, so that sudoku.text.lines counts as text. */
  private static String layer(String name) {
    String[] parts = name.split("\\.", -1);
    return parts[Math.min(1, parts.length - 1)];
  }
}
