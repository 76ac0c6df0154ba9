package sudoku.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import sudoku.lambda.Handler;
import sudoku.lambda.LambdaProcess;

/** Process start to first reply, and memory then. The argument is the number of rounds. */
public final class ColdStart {
  private static final Path BUILD = Path.of("target/bench");

  private record Subject(
      String name, Path taskRoot, Class<?> handler, Samples millis, Samples megabytes) {
    Subject(String name, Path taskRoot, Class<?> handler) {
      this(name, taskRoot, handler, new Samples(), new Samples());
    }
  }

  private ColdStart() {}

  public static void main(String[] args) throws Exception {
    int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 41;
    String event = Files.readString(Path.of("events/solved.json"));
    Path work = Files.createTempDirectory(BUILD, "cold-start");
    Subject floor = baseline(work, "floor", FloorHandler.class, "aws-lambda-java-core");
    Subject stock = baseline(
        work,
        "stock",
        StockHandler.class,
        "aws-lambda-java-core",
        "aws-lambda-java-events",
        "jackson-core",
        "jackson-databind",
        "jackson-annotations");
    Subject ours = new Subject(
        "ours", LambdaProcess.layOutProduct(work.resolve("ours"), BUILD), Handler.class);
    List<Subject> subjects = List.of(floor, stock, ours);
    for (int round = 0; round < rounds; round++) {
      for (Subject subject : subjects) measure(subject, event);
    }
    for (Subject subject : subjects) {
      System.out.printf(
          "%-6s %6.1f ms %6.1f MB resident %,11d bytes shipped%n",
          subject.name,
          subject.millis.median(),
          subject.megabytes.median(),
          bytes(subject.taskRoot));
    }
    System.out.printf(
        "%.2fx the floor, %.2fx faster than stock, %.2fx its memory (medians of %d)%n",
        ours.millis.median() / floor.millis.median(),
        stock.millis.median() / ours.millis.median(),
        ours.megabytes.median() / stock.megabytes.median(),
        rounds);
  }

  private static Subject baseline(Path work, String name, Class<?> handler, String... jars)
      throws IOException {
    String file = handler.getName().replace('.', '/') + ".class";
    Path taskRoot = work.resolve(name);
    Files.createDirectories(taskRoot.resolve(file).getParent());
    Files.copy(BUILD.resolve("test-classes").resolve(file), taskRoot.resolve(file));
    return new Subject(name, LambdaProcess.addJars(taskRoot, LambdaProcess.jars(jars)), handler);
  }

  private static void measure(Subject subject, String event) throws Exception {
    try (LambdaProcess function =
        new LambdaProcess(subject.taskRoot, subject.handler.getName() + "::handleRequest")) {
      String reply = function.invoke(event);
      subject.millis.addMillisSince(function.started);
      if (subject.handler == FloorHandler.class
          ? !reply.isEmpty()
          : !reply.contains("valid\\\":true")) {
        throw new IllegalStateException(subject.name + " answered " + reply);
      }
      String status = Files.readString(Path.of("/proc/" + function.pid() + "/status"));
      subject.megabytes.add(
          Integer.parseInt(status.replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1")) / 1024.0);
    }
  }

  private static long bytes(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .mapToLong(file -> file.toFile().length())
          .sum();
    }
  }
}
