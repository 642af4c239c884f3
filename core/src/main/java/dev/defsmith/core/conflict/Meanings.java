package dev.defsmith.core.conflict;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Doubles;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.bind.References.Reference;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xml.Vocabulary;
import dev.defsmith.schemas.Def;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells whether two mods want the same value, however each spells it. For any thread. */
final class Meanings {
  private final Vocabulary vocabulary;
  private final @Nullable Binding binding;

  /** The def that each text or attribute means, if it is the name of one and stands in a def. */
  private final Supplier<Map<Node, ResolvedDef>> targets = Suppliers.memoize(this::targets);

  Meanings(Vocabulary vocabulary, @Nullable Binding binding) {
    this.vocabulary = vocabulary;
    this.binding = binding;
  }

  boolean agree(Write loser, Write winner) {
    if (loser.node() instanceof Attribute lost
        && winner.node() instanceof Attribute won
        && won.name().equals("Class")) {
      return vocabulary.className(lost).equals(vocabulary.className(won));
    }
    String name = Ids.shortPart(winner.value());
    boolean mayNameOneDef =
        plain(name) instanceof String && Ids.shortPart(loser.value()).equals(name);
    ResolvedDef target = mayNameOneDef ? targets.get().get(winner.node()) : null;
    return target != null
        ? means(loser, target)
        : plain(loser.value()).equals(plain(winner.value()));
  }

  /** Makes 5 equal to 5.0, and True to true. */
  private static Object plain(String value) {
    Double number = Doubles.tryParse(value);
    if (number != null) {
      return number;
    }
    boolean isFlag = value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false");
    return isFlag ? Boolean.valueOf(value) : value;
  }

  private boolean means(Write write, ResolvedDef target) {
    Binding bound = Objects.requireNonNull(binding);
    Element def = target.element();
    Types.DefType type = bound.types().findDefType(def.mod(), def.name()).value();
    return type != null
        && bound
            .references()
            .resolve(write.node().mod(), write.value(), type.shape().raw().asSubclass(Def.class))
            .equals(Optional.of(target));
  }

  private Map<Node, ResolvedDef> targets() {
    Map<Node, ResolvedDef> found = new HashMap<>();
    if (binding != null) {
      for (ResolvedDef def : binding.references().candidates(Def.class)) {
        for (Reference reference : binding.references().from(def)) {
          if (reference.name().equals(Parts.value(reference.node()))) {
            found.put(Write.carrier(reference.node()), reference.to());
          }
        }
      }
    }
    return found;
  }
}
