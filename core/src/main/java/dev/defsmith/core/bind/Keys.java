package dev.defsmith.core.bind;

import dev.defsmith.core.code.ModClass;
import dev.defsmith.core.type.Answer;
import dev.defsmith.core.type.Types;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefOf;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks that each key in a {@link DefOf} class names a def. */
final class Keys {
  private Keys() {}

  static void check(Types types, DefTable table, List<Fault> faults) {
    for (ModClass holder : types.annotated(DefOf.class)) {
      Class<?> type = holder.load();
      if (type == null) {
        continue;
      }
      try {
        for (Field field : type.getDeclaredFields()) {
          if (field.getType() == DefKey.class && Modifier.isStatic(field.getModifiers())) {
            field.setAccessible(true);
            check((DefKey<?>) field.get(null), holder, field, table, faults);
          }
        }
      } catch (ReflectiveOperationException | LinkageError e) {
        Throwable cause = e.getCause() == null ? e : e.getCause();
        faults.add(Fault.thrown(cause, type, holder.origin(), null));
      }
    }
  }

  private static void check(
      @Nullable DefKey<?> key, ModClass holder, Field field, DefTable table, List<Fault> faults) {
    String name = holder.simpleName() + "." + field.getName();
    String mod = holder.mod().id();
    Target target = key == null ? null : table.find(mod, key.id(), key.type());
    String problem;
    Supplier<String> help;
    if (key == null) {
      problem = " is null";
      help = () -> "set it with DefKey.of";
    } else if (target == null) {
      Answer.Complaint why = table.complaint(mod, key.id(), key.type());
      problem = " names no def: " + why.message();
      help = why.help();
    } else if (!target.ref().id().equals(key.id())) {
      problem = " must give the full id";
      help = () -> "write " + target.ref().id();
    } else {
      return;
    }
    faults.add(new Fault(BindFault.BAD_DEF_KEY.error(holder.origin(), name + problem), null, help));
  }
}
