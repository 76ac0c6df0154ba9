package sudoku.cli.bank;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudoku.problem.Problem;

/**
 * Visits every file under a folder in order of name, except what is hidden. Links are followed, and
 * each folder is entered once, so that a loop of links ends.
 */
final class Folder {
  private final Consumer<Path> files;
  private final BiConsumer<Path, Problem> faults;
  private final Set<Path> entered = new HashSet<>();
  private boolean isEmpty = true;

  private Folder(Consumer<Path> files, BiConsumer<Path, Problem> faults) {
    this.files = files;
    this.faults = faults;
  }

  /** A fault goes to {@code faults} with the path that has it, and the walk goes on. */
  static void walk(Path root, Consumer<Path> files, BiConsumer<Path, Problem> faults) {
    Folder folder = new Folder(files, faults);
    folder.visit(root);
    if (folder.isEmpty) faults.accept(root, FileProblems.unreadable("The folder has no files."));
  }

  private void visit(Path path) {
    try {
      BasicFileAttributes kind = Files.readAttributes(path, BasicFileAttributes.class);
      if (kind.isDirectory()) {
        if (entered.add(path.toRealPath())) children(path).forEach(this::visit);
      } else if (kind.isRegularFile()) {
        isEmpty = false;
        files.accept(path);
      } else {
        // To open a pipe would wait for a writer, perhaps for ever.
        fail(path, FileProblems.unreadable("It is a pipe, socket or device. To read it, name it."));
      }
    } catch (IOException | UncheckedIOException e) {
      boolean isBrokenLink = e instanceof NoSuchFileException && Files.isSymbolicLink(path);
      fail(
          path,
          isBrokenLink ? FileProblems.unreadable("It is a link to nothing.") : FileProblems.of(e));
    }
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> !child.getFileName().toString().startsWith("."))
          .sorted()
          .toList();
    }
  }

  private void fail(Path path, Problem problem) {
    isEmpty = false;
    faults.accept(path, problem);
  }
}
