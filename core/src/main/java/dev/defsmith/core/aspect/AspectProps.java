package dev.defsmith.core.aspect;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the XML says about an aspect. Props are immutable and shared by every aspect made from them.
 * A subclass names its aspect with {@link AspectClass}, and that aspect has a public constructor
 * that takes the props.
 */
public abstract class AspectProps implements Linkable {
  @DefDoc("The aspects nested in this one.")
  private List<AspectProps> aspects = List.of();

  @DefDoc("Aspect classes that the holder must have too.")
  @XmlAttribute
  private List<String> requiresAspects = List.of();

  @DefDoc("Aspect classes that the holder may not have besides.")
  @XmlAttribute
  private List<String> excludesAspects = List.of();

  @DefDoc("Whether the holder may have no other aspect of this class.")
  @XmlAttribute
  private boolean unique;

  private transient @Nullable Placement placement;
  private transient @Nullable Constructor<?> constructor;
  private transient @Nullable AspectProps enclosing;
  private transient @Nullable Def def;
  private transient @Nullable Origin origin;

  public Class<?> aspectClass() {
    AspectClass tie = getClass().getAnnotation(AspectClass.class);
    checkState(tie != null, "%s needs @AspectClass", getClass().getName());
    return requireNonNull(tie).value();
  }

  /** The props under {@code <Aspects>}. */
  public final List<AspectProps> aspects() {
    return aspects;
  }

  /** The props of the aspects that {@link #create} nests; they may be other defs. */
  public List<AspectProps> parts() {
    return aspects;
  }

  /** The def in whose XML these props stand; empty if they were made in code. */
  public final Optional<Def> def() {
    return Optional.ofNullable(def);
  }

  /** Where these props were written; empty if they were made in code. */
  public final Optional<Origin> origin() {
    return Optional.ofNullable(origin);
  }

  /** A new aspect with its nested aspects, held by nothing. */
  public Aspect<?> create() {
    Aspect<?> aspect = instantiate();
    aspect.addParts();
    return aspect;
  }

  /** A new aspect without its nested aspects. */
  protected Aspect<?> instantiate() {
    try {
      if (constructor == null) {
        constructor =
            findConstructor().orElseThrow(() -> new IllegalStateException(missingConstructor()));
      }
      return (Aspect<?>) constructor.newInstance(this);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot create " + aspectClass().getName(), e);
    }
  }

  /**
   * What these props have become in a later load: the def of the same id, or, inside a def, the
   * props of the same class and rank. Empty if they are gone.
   */
  public final Optional<AspectProps> in(Defs defs) {
    if (this instanceof Def self) {
      return defs.find(self.getClass(), self.id()).map(AspectProps.class::cast);
    } else if (enclosing == null) {
      return Optional.of(this);
    }
    int rank = enclosing.partsLike(this).indexOf(this);
    return rank < 0
        ? Optional.of(this)
        : enclosing
            .in(defs)
            .flatMap(outer -> outer.partsLike(this).stream().skip(rank).findFirst());
  }

  /** An override must call this. */
  @Override
  public void link(Link link) {
    def = this instanceof Def self ? self : link.enclosing(Def.class).orElse(null);
    origin = link.origin();
    enclosing = link.enclosing(AspectProps.class).orElse(null);
    placement =
        Placement.of(
            this,
            classes(link, requiresAspects, "requiresAspects"),
            classes(link, excludesAspects, "excludesAspects"));
    if (getClass().isAnnotationPresent(AspectClass.class) && findConstructor().isEmpty()) {
      link.report(AspectCode.ASPECT_MISPLACED.error(link.origin(), missingConstructor()));
    }
    List<AspectProps> parts = parts();
    for (AspectProps part : parts) {
      checkPlace(part, parts, link);
    }
    if (this instanceof Def self && !parts.isEmpty() && contains(this, Sets.newIdentityHashSet())) {
      link.report(
          AspectCode.ASPECT_CYCLE
              .error(link.origin(), self.id() + " contains itself through the defs that it grants")
              .withHelp("take one of them out, or apply it with an effect instead"));
    }
  }

  /** Whether its aspect has no rules on where it may stand. */
  protected final boolean fitsAnywhere() {
    return placement().isFree();
  }

  final boolean isUnique() {
    AspectClass tie = getClass().getAnnotation(AspectClass.class);
    return unique || (tie != null && tie.unique());
  }

  final Placement placement() {
    if (placement == null) {
      placement = Placement.of(this, List.of(), List.of());
    }
    return placement;
  }

  private void checkPlace(AspectProps part, List<AspectProps> parts, Link link) {
    // Another def may not be linked yet, so only the rules of its class count here.
    boolean own = !(part instanceof Def);
    Placement rules = own ? part.placement() : Placement.of(part, List.of(), List.of());
    if (!rules.isFree()) {
      List<AspectProps> others = new ArrayList<>(parts);
      others.remove(part);
      Origin place = own ? part.origin().orElse(link.origin()) : link.origin();
      rules
          .fault(part.aspectClass(), aspectClass(), others)
          .ifPresent(fault -> link.report(AspectCode.ASPECT_MISPLACED.error(place, fault)));
    }
  }

  private boolean contains(AspectProps wanted, Set<AspectProps> seen) {
    for (AspectProps part : parts()) {
      if (part == wanted || (seen.add(part) && part.contains(wanted, seen))) {
        return true;
      }
    }
    return false;
  }

  private List<AspectProps> partsLike(AspectProps model) {
    return parts().stream().filter(part -> part.getClass() == model.getClass()).toList();
  }

  private Optional<Constructor<?>> findConstructor() {
    for (Constructor<?> candidate : aspectClass().getConstructors()) {
      if (candidate.getParameterCount() == 1 && candidate.getParameterTypes()[0].isInstance(this)) {
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }

  private String missingConstructor() {
    return aspectClass().getName()
        + " needs a public constructor that takes "
        + getClass().getSimpleName();
  }

  private static List<Class<?>> classes(Link link, List<String> names, String field) {
    List<Class<?>> classes = new ArrayList<>();
    for (String name : names) {
      link.findClass(Aspect.class, name).orReport(link.origin(field)).ifPresent(classes::add);
    }
    return classes;
  }
}
