package sudoku.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sudoku.lambda.Handler;
import sudoku.lambda.LambdaProcess;
import sudoku.lambda.UsualRequest;

/**
 * Process start to first reply, and memory then. The first argument is the number of rounds. Any
 * others are folders that {@code sam build} made of other versions, to compare with.
 */
public final class ColdStart {
  private static final Path BUILD = Path.of("target/bench");

  /** A function, an event for it, and what its reply must hold. */
  private record Subject(
      String name,
      Path taskRoot,
      String handler,
      String event,
      String expected,
      Samples millis,
      Samples megabytes) {
    Subject(String name, Path taskRoot, String handler, String event, String expected) {
      this(name, taskRoot, handler, event, expected, new Samples(), new Samples());
    }
  }

  private ColdStart() {}

  public static void main(String[] args) throws Exception {
    int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 101;
    List<Subject> subjects = subjects(Files.createTempDirectory(BUILD, "cold-start"));
    for (int i = 1; i < args.length; i++)
      subjects.add(ours(args[i], Path.of(args[i]), UsualRequest.ARRAYS));
    for (int round = 0; round < rounds; round++) {
      for (Subject subject : subjects) measure(subject);
    }
    double floor = subjects.get(0).millis.median();
    for (Subject subject : subjects) {
      double millis = subject.millis.median();
      System.out.printf(
          "%6.1f ms %+6.1f ms %5.2fx the floor %6.1f MB resident  %s%n",
          millis, millis - floor, millis / floor, subject.megabytes.median(), subject.name);
    }
  }

  /** Each handler is named by its class alone, as the template names ours. */
  private static List<Subject> subjects(Path work) throws IOException {
    Path floor = baseline(work, FloorHandler.class, "aws-lambda-java-core");
    Path stock = baseline(
        work,
        StockHandler.class,
        "aws-lambda-java-core",
        "aws-lambda-java-events",
        "jackson-core",
        "jackson-databind",
        "jackson-annotations");
    Path product = LambdaProcess.layOutProduct(work.resolve("ours"), BUILD);
    String event = UsualRequest.ARRAYS.event();
    List<Subject> subjects = new ArrayList<>();
    subjects.add(new Subject("floor", floor, FloorHandler.class.getName(), event, ""));
    subjects.add(
        new Subject("stock", stock, StockHandler.class.getName(), event, "valid\\\":true"));
    for (UsualRequest request : UsualRequest.values())
      subjects.add(ours(request.name(), product, request));
    return subjects;
  }

  private static Subject ours(String name, Path taskRoot, UsualRequest request) throws IOException {
    return new Subject(name, taskRoot, Handler.class.getName(), request.event(), request.expected);
  }

  private static Path baseline(Path work, Class<?> handler, String... jars) throws IOException {
    String file = handler.getName().replace('.', '/') + ".class";
    Path taskRoot = work.resolve(handler.getSimpleName());
    Files.createDirectories(taskRoot.resolve(file).getParent());
    Files.copy(BUILD.resolve("test-classes").resolve(file), taskRoot.resolve(file));
    Path lib = Files.createDirectory(taskRoot.resolve("lib"));
    for (Path jar : LambdaProcess.jars(jars)) Files.copy(jar, lib.resolve(jar.getFileName()));
    return taskRoot;
  }

  private static void measure(Subject subject) throws Exception {
    try (LambdaProcess function = new LambdaProcess(subject.taskRoot, subject.handler)) {
      String reply = function.invoke(subject.event);
      subject.millis.addMillisSince(function.started);
      if (!reply.contains(subject.expected) || reply.contains("errorType")) {
        throw new IllegalStateException(subject.name + " answered " + reply);
      }
      String status = Files.readString(Path.of("/proc/" + function.pid() + "/status"));
      subject.megabytes.add(
          Integer.parseInt(status.replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1")) / 1024.0);
    }
  }
}
