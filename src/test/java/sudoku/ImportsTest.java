package sudoku;

import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the map in docs/design.md. A floor is a package together with its subpackages. */
class ImportsTest {
  /** Lowest first. */
  private static final List<String> FLOORS = List.of(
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

  /** Each of our packages, and the others that it uses, but for java.base and the annotations. */
  private static final Map<String, Set<String>> USES = uses();

  @Test
  void noPackageImportsItselfInACircle() {
    assertEquals(
        List.of(),
        USES.keySet().stream().filter(name -> reachedFrom(name).contains(name)).toList());
  }

  @Test
  void aFloorUsesOnlyThoseBelowItAndItsOwnLibraries() {
    Map<String, Set<String>> others = usesByFloor();
    others.forEach((floor, used) -> used.removeAll(FLOORS.subList(0, FLOORS.indexOf(floor) + 1)));
    others.values().removeIf(Set::isEmpty);
    assertEquals(
        Map.of(
            "json", Set.of("fasterxml"),
            "lambda", Set.of("fasterxml", "amazonaws"),
            "server", Set.of("amazonaws", "sun"),
            "cli", Set.of("picocli")),
        others);
  }

  @Test
  void onlyThreeFloorsUseTheTextReader() {
    Map<String, Set<String>> users = usesByFloor();
    users.values().removeIf(used -> !used.contains("text"));
    users.remove("text");
    assertEquals(Set.of("check", "io", "cli"), users.keySet());
  }

  @Test
  void noTwoFilesShareAName() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      Map<Path, List<Path>> byName =
          files.filter(Files::isRegularFile).collect(groupingBy(Path::getFileName));
      byName.remove(Path.of("package-info.java"));
      assertEquals(
          List.of(), byName.values().stream().filter(paths -> paths.size() > 1).toList());
    }
  }

  /** Reads the compiled classes, so that a fully qualified name cannot slip by. */
  private static Map<String, Set<String>> uses() {
    StringWriter report = new StringWriter();
    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(
            new PrintWriter(report), new PrintWriter(report), "-verbose:package", "target/classes");
    Map<String, Set<String>> uses = new TreeMap<>();
    for (String line : report.toString().lines().toList()) {
      String[] words = line.strip().split("\\s+", -1);
      if (!words[0].startsWith("sudoku.")) continue;
      if (words[3].equals("java.base") || words[2].startsWith("org.jspecify")) continue;
      uses.computeIfAbsent(words[0], unused -> new TreeSet<>()).add(words[2]);
    }
    return uses;
  }

  private static Set<String> reachedFrom(String start) {
    Set<String> reached = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      for (String used : USES.getOrDefault(open.pop(), Set.of())) {
        if (reached.add(used)) open.push(used);
      }
    }
    return reached;
  }

  private static Map<String, Set<String>> usesByFloor() {
    Map<String, Set<String>> uses = new TreeMap<>();
    USES.forEach((name, used) -> uses.computeIfAbsent(floor(name), unused -> new TreeSet<>())
        .addAll(used.stream().map(ImportsTest::floor).toList()));
    return uses;
  }

  /** The second part of a package's name: text for sudoku.text.lines, and sun for com.sun.net. */
  private static String floor(String name) {
    String[] parts = name.split("\\.", -1);
    return parts[Math.min(1, parts.length - 1)];
  }
}
