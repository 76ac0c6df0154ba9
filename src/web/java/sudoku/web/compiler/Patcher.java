package sudoku.web.compiler;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;
import sudoku.web.patches.CharacterPatch;
import sudoku.web.patches.DoublePatch;
import sudoku.web.patches.IntegerPatch;
import sudoku.web.patches.LongPatch;
import sudoku.web.patches.MathPatch;
import sudoku.web.patches.Numerals;
import sudoku.web.patches.StringBuilderPatch;
import sudoku.web.patches.StringPatch;
import sudoku.web.patches.SystemPatch;

/**
 * Adds methods to TeaVM's copies of the JDK's classes, or replaces them. Each public method of a
 * patch becomes a method of the patched class. A first parameter of that class stands for
 * {@code this}, unless the JDK has the method as a static one.
 */
public final class Patcher implements TeaVMPlugin, ClassHolderTransformer {
  private static final Map<Class<?>, Class<?>> PATCHES = Map.of(
      Character.class, CharacterPatch.class,
      Double.class, DoublePatch.class,
      Integer.class, IntegerPatch.class,
      Long.class, LongPatch.class,
      Math.class, MathPatch.class,
      String.class, StringPatch.class,
      StringBuilder.class, StringBuilderPatch.class,
      System.class, SystemPatch.class);

  @Override
  public void install(TeaVMHost host) {
    host.add(this);
  }

  @Override
  public void transformClass(ClassHolder target, ClassHolderTransformerContext context) {
    PATCHES.forEach((patched, patch) -> {
      if (!patched.getName().equals(target.getName())) return;
      Arrays.stream(patch.getDeclaredMethods())
          .filter(method -> Modifier.isPublic(method.getModifiers()))
          .sorted(Comparator.comparing(Method::toString)) // So that every build is the same.
          .forEach(method -> delegate(
              target, referenceTo(method), takesThis(patched, method), context.getHierarchy()));
    });
    if (target.getName().equals(Numerals.class.getName())) fixTable(target, context.getHierarchy());
  }

  /** Makes the compiled {@link Numerals#table} return what it returns on this JVM. */
  private static void fixTable(ClassHolder numerals, ClassHierarchy classes) {
    MethodHolder table = numerals.getMethod(new MethodDescriptor("table", String.class));
    ProgramEmitter.create(table, classes).constant(Numerals.table()).returnValue();
  }

  /** Gives the target a method that only calls the patch's. */
  private static void delegate(
      ClassHolder target, MethodReference patch, boolean hasThis, ClassHierarchy classes) {
    ValueType[] signature = patch.getSignature();
    MethodHolder method = new MethodHolder(new MethodDescriptor(
        patch.getName(), Arrays.copyOfRange(signature, hasThis ? 1 : 0, signature.length)));
    method.setLevel(AccessLevel.PUBLIC);
    if (!hasThis) method.getModifiers().add(ElementModifier.STATIC);

    ProgramEmitter body = ProgramEmitter.create(method, classes);
    ValueEmitter[] arguments = new ValueEmitter[patch.parameterCount()];
    // Variable 0 is `this`, even in a static method.
    Arrays.setAll(arguments, i -> body.var(hasThis ? i : i + 1, signature[i]));
    ValueEmitter result = body.invoke(patch, arguments);
    if (patch.getReturnType() == ValueType.VOID) body.exit();
    else result.returnValue();

    MethodHolder old = target.getMethod(method.getDescriptor());
    if (old != null) target.removeMethod(old);
    target.addMethod(method);
  }

  private static boolean takesThis(Class<?> patched, Method patch) {
    if (patch.getParameterTypes()[0] != patched) return false;
    return Arrays.stream(patched.getMethods())
        .noneMatch(method -> Modifier.isStatic(method.getModifiers())
            && method.getName().equals(patch.getName())
            && Arrays.equals(method.getParameterTypes(), patch.getParameterTypes()));
  }

  private static MethodReference referenceTo(Method method) {
    Class<?>[] signature =
        Arrays.copyOf(method.getParameterTypes(), method.getParameterCount() + 1);
    signature[signature.length - 1] = method.getReturnType();
    return new MethodReference(method.getDeclaringClass(), method.getName(), signature);
  }
}
