package sudoku.web.compiler;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.regex.Matcher;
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
import sudoku.web.patches.MatcherPatch;
import sudoku.web.patches.StringBuilderPatch;
import sudoku.web.patches.StringPatch;

/**
 * Adds methods to TeaVM's copies of the JDK's classes, or replaces them. Each public method of a
 * patch becomes a method of the patched class. If its first parameter is of that class, it stands
 * for {@code this}.
 */
public final class Patcher implements TeaVMPlugin, ClassHolderTransformer {
  private static final Map<Class<?>, Class<?>> PATCHES = Map.of(
      Character.class, CharacterPatch.class,
      Double.class, DoublePatch.class,
      Integer.class, IntegerPatch.class,
      Matcher.class, MatcherPatch.class,
      String.class, StringPatch.class,
      StringBuilder.class, StringBuilderPatch.class);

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
          .forEach(method -> delegate(target, referenceTo(method), context.getHierarchy()));
    });
  }

  /** Gives the target a method that only calls the patch's. */
  private static void delegate(ClassHolder target, MethodReference patch, ClassHierarchy classes) {
    ValueType[] signature = patch.getSignature();
    boolean hasThis = patch.parameterCount() > 0 && signature[0].isObject(target.getName());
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

  private static MethodReference referenceTo(Method method) {
    Class<?>[] signature =
        Arrays.copyOf(method.getParameterTypes(), method.getParameterCount() + 1);
    signature[signature.length - 1] = method.getReturnType();
    return new MethodReference(method.getDeclaringClass(), method.getName(), signature);
  }
}
