package dev.defsmith.defs.world;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.AssetPath;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import dev.defsmith.schemas.Translatable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A def that is the props of an aspect. {@code Class} on it can name a subclass of that aspect. */
public abstract class RuleDef extends RuleProps implements LabelledDef {
  @DefRequired private DefHeader header;

  @DefDoc("The name that players see.")
  @DefDefault("")
  private Translatable label;

  @DefDoc("The text that players see.")
  @DefDefault("")
  private Translatable description;

  @DefDoc("The picture that players see, as a path under Assets/.")
  private @Nullable AssetPath icon;

  private transient @Nullable String gateKey;

  @Override
  public final DefHeader header() {
    return header;
  }

  @Override
  public final Translatable label() {
    return label;
  }

  public final Translatable description() {
    return description;
  }

  public final Optional<AssetPath> icon() {
    return Optional.ofNullable(icon);
  }

  /**
   * What holders keep the state of its gate under: its type and id, as in {@code Ability
   * Core.Drink}.
   */
  public final String gateKey() {
    if (gateKey == null) {
      gateKey = plainClass().getSimpleName() + " " + id();
    }
    return gateKey;
  }

  /** The class of aspect that this def makes unless {@code Class} names another. */
  protected abstract Class<? extends RuleAspect<?>> plainClass();

  protected abstract RuleAspect<?> instantiatePlain();

  @Override
  public final Class<?> aspectClass() {
    return getClass().isAnnotationPresent(AspectClass.class) ? super.aspectClass() : plainClass();
  }

  @Override
  protected final Aspect<?> instantiate() {
    return aspectClass() == plainClass() ? instantiatePlain() : super.instantiate();
  }

  /** Nested props followed by the defs that a list grants. */
  protected static List<AspectProps> with(
      List<AspectProps> parts, List<? extends DefRef<? extends RuleDef>> granted) {
    if (granted.isEmpty()) {
      return parts;
    }
    List<AspectProps> all = new ArrayList<>(parts);
    granted.forEach(ref -> all.add(ref.get()));
    return all;
  }

  @Override
  public String toString() {
    return id();
  }
}
