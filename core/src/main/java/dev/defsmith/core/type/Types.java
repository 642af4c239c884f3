package dev.defsmith.core.type;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.defsmith.core.code.ModClass;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.link.SourceText;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Vocabulary;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Shape;
import dev.defsmith.schemas.model.TypeModel;
import java.lang.annotation.Annotation;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The classes of a mod list as XML names them. A class is loaded and modelled only when something
 * asks for it. Safe for threads, and answers are kept, so asking again is cheap.
 */
public final class Types implements Vocabulary {
  private final ModList mods;
  private final ModClasses classes;
  private final ClassNames names;
  private final TypeModel model = new TypeModel(supplied());
  private final Memo<Answer<DefType>> defTypes;
  private final Map<Class<?>, Memo<Answer<Class<?>>>> subclasses = new ConcurrentHashMap<>();
  private final Memo<Meaning> meanings;
  private final Map<Nested, Memo<Answer<ObjectType>>> choices = new ConcurrentHashMap<>();
  private final Supplier<Reachable> reachable = Suppliers.memoize(() -> Reachable.of(this));

  /** A class that can stand directly in {@code <Defs>}. */
  public record DefType(String fullName, Nested shape) {}

  /**
   * @param isIncomplete whether some of a mod's classes were not read, for a reason that is already
   *     reported; a name that could be one of them is left unchecked
   */
  public Types(ModList mods, Function<Mod, List<ModClass>> classes, Predicate<Mod> isIncomplete) {
    this.mods = mods;
    this.classes = new ModClasses(mods, classes);
    this.names = new ClassNames(mods, this.classes, isIncomplete);
    this.defTypes = new Memo<>((writer, name) -> names.defType(writer, name).map(this::load));
    this.meanings = new Memo<>((writer, name) -> Meaning.of(name, names.any(writer, name)));
  }

  /** A model of its own, for XML in which some types are not written as in a def. */
  public static TypeModel newModel(Function<Type, @Nullable Shape> special) {
    return new TypeModel(supplied(), special);
  }

  private static TypeModel.Supplied supplied() {
    return new TypeModel.Supplied(Origin.class, SourceText.class, Element.class);
  }

  public ModList mods() {
    return mods;
  }

  /** The shape of a place that is declared with a class. */
  public Nested shape(Class<?> declared) {
    return model.nested(declared);
  }

  /** The def type that an element name means. */
  public Answer<DefType> findDefType(String writer, String name) {
    return defTypes.get(writer, name);
  }

  public Answer<DefType> findDefType(Element def) {
    return findDefType(def.mod(), def.name());
  }

  /** The concrete class that a name means among those that extend {@code base}. */
  @SuppressWarnings("unchecked") // Only a class that extends the base is found.
  public <T> Answer<Class<? extends T>> findClass(String writer, String name, Class<T> base) {
    Answer<?> answer = subclasses.computeIfAbsent(base, this::subclassesOf).get(writer, name);
    return (Answer<Class<? extends T>>) answer;
  }

  private Memo<Answer<Class<?>>> subclassesOf(Class<?> base) {
    return new Memo<>((writer, name) -> names.concrete(writer, name, base).map(ModClass::load));
  }

  private @Nullable DefType load(ModClass defType) {
    Class<?> type = defType.load();
    return type == null ? null : new DefType(ClassNames.fullName(defType), shape(type));
  }

  /** The class that a name means in a place. */
  public Answer<ObjectType> choose(Nested place, String writer, String name) {
    Memo<Answer<ObjectType>> memo = choices.get(place);
    if (memo == null) {
      memo =
          choices.computeIfAbsent(
              place, unused -> new Memo<>((mod, named) -> chooseAnew(place, mod, named)));
    }
    return memo.get(writer, name);
  }

  private Answer<ObjectType> chooseAnew(Nested place, String writer, String name) {
    Answer<? extends Class<?>> answer = findClass(writer, name, place.raw());
    Class<?> named = answer.value();
    if (named == null) {
      return new Answer<>(null, answer.complaint());
    }
    ObjectType type = place.fit(named);
    return type != null
        ? Answer.of(type)
        : Answer.refused(
            TypeFault.WRONG_CLASS,
            name
                + (Def.class.isAssignableFrom(named)
                    ? " is a def type, so it stands only in <Defs>"
                    : " is not " + place.describe()),
            () -> offer(place));
  }

  /** The class that an element fills in a place, or null if it has none. */
  public @Nullable ObjectType typeOf(Element element, Nested place) {
    Attribute named = element.attribute("Class");
    if (named != null) {
      return choose(place, named.mod(), named.text()).value();
    }
    return place.needsClass() ? null : place.own();
  }

  /** The complaint for an element that leaves out the {@code Class} which its place needs. */
  public Answer.Complaint missingClass(Element element, Nested place) {
    return new Answer.Complaint(
        TypeFault.MISSING_CLASS,
        "<" + element.name() + "> needs a Class to say which " + place.name() + " it is",
        () ->
            offer(place)
                + (element.name().equals("li")
                    ? "; or, to change an earlier item, give both exactly the same Key"
                    : ""));
  }

  private String offer(Nested place) {
    return ClassNames.offer(Lists.transform(choices(place), choice -> fullName(choice.raw())));
  }

  /** Every class that can be bound in a place, the declared one first. */
  List<ObjectType> choices(Nested place) {
    return fitting(place).stream().filter(choice -> choice.faults().isEmpty()).toList();
  }

  /** Like {@link #choices}, but with the faulty ones. */
  Set<ObjectType> fitting(Nested place) {
    Set<ObjectType> found = new LinkedHashSet<>();
    if (!place.needsClass()) {
      found.add(place.own());
    }
    if (!Modifier.isFinal(place.raw().getModifiers())) {
      for (Class<?> type : classes(place.raw())) {
        ObjectType choice = place.fit(type);
        if (choice != null) {
          found.add(choice);
        }
      }
    }
    return found;
  }

  /** Every concrete class of the mods that extends {@code base}, in load order. */
  public <T> List<Class<? extends T>> classes(Class<T> base) {
    List<Class<? extends T>> loaded = new ArrayList<>();
    for (ModClass found : classes.concreteSubtypes(base)) {
      Class<?> type = found.load();
      if (type != null) {
        loaded.add(type.asSubclass(base));
      }
    }
    return loaded;
  }

  /** Every class of the mods that has an annotation, in load order. */
  public List<ModClass> annotated(Class<? extends Annotation> annotation) {
    return classes.matching(type -> type.hasAnnotation(annotation));
  }

  /** Every def type of the mods, in load order. */
  public List<DefType> defTypes() {
    return classes.subtypes(Def.class).stream().map(this::load).filter(Objects::nonNull).toList();
  }

  /** The mod's class that a loaded class came from, if any. */
  public Optional<ModClass> owner(Class<?> type) {
    return classes.owner(type);
  }

  /** The id of the mod that holds a class, or empty if none does. */
  public String modOf(Class<?> type) {
    return owner(type).map(found -> found.mod().id()).orElse("");
  }

  /** {@code Mod.Name}, or only the name for a class of no mod. */
  public String fullName(Class<?> type) {
    return owner(type).map(ClassNames::fullName).orElseGet(() -> ObjectType.nameOf(type));
  }

  /** The faults of a class, at its file; or at the place that uses it, if it is of no mod. */
  public List<Diagnostic> faults(ObjectType type, Origin use) {
    Origin origin = owner(type.raw()).map(ModClass::origin).orElse(use);
    return type.faults().stream()
        .map(fault -> TypeFault.BAD_DEF_CLASS.error(origin, fault.problem()).withHelp(fault.help()))
        .toList();
  }

  @Override
  public String defType(Element def) {
    DefType type = findDefType(def).value();
    return type == null ? def.name() : type.fullName;
  }

  @Override
  public String className(Attribute classAttribute) {
    return meanings.get(classAttribute.mod(), classAttribute.text()).fullName();
  }

  @Override
  public boolean isUnique(Attribute classAttribute) {
    return meanings.get(classAttribute.mod(), classAttribute.text()).isUnique();
  }

  @Override
  public boolean canBeKey(Element def, String field) {
    DefType type = findDefType(def).value();
    return type != null && reachable.get().isKey(type.shape.raw(), field);
  }
}
