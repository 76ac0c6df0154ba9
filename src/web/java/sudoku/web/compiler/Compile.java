package sudoku.web.compiler;

import java.io.File;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;
import sudoku.web.Inquiry;

/**
 * Compiles the judge into the file that its argument names. TeaVM's Maven plugin cannot do this: it
 * puts its own classes first, and so would pass over our regular expressions.
 */
public final class Compile {
  private Compile() {}

  public static void main(String[] arguments) throws TeaVMToolException {
    File output = new File(arguments[0]);
    String[] classPath = System.getProperty("java.class.path").split(File.pathSeparator, -1);
    TeaVMTool teaVm = new TeaVMTool();
    teaVm.setClassPath(Stream.of(classPath).map(File::new).toList());
    teaVm.setMainClass(Inquiry.class.getName());
    teaVm.setTargetDirectory(output.getParentFile());
    teaVm.setTargetFileName(output.getName());
    teaVm.setJsModuleType(JSModuleType.NONE);
    // FULL is twice the size, and hardly faster.
    teaVm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    teaVm.setObfuscated(true);
    teaVm.generate();

    TeaVMProblemRenderer.describeProblems(
        teaVm.getDependencyInfo().getCallGraph(),
        teaVm.getProblemProvider(),
        new ConsoleTeaVMToolLog(/* debug= */ false));
    if (!teaVm.getProblemProvider().getSevereProblems().isEmpty()) System.exit(1);
  }
}
