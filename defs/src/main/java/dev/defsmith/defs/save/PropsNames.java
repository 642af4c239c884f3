package dev.defsmith.defs.save;

import com.google.common.collect.Iterables;
import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.XmlWriter;
import dev.defsmith.defs.world.CoreDefOf;
import dev.defsmith.defs.world.Parts;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.Converted;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says in a save which props an aspect has, and finds them again by that. */
final class PropsNames {
  private final Defs defs;
  private final Binding binding;
  private final Types types;
  private final IdentityHashMap<Object, String> defTypes = new IdentityHashMap<>();
  private final IdentityHashMap<Def, List<AspectProps>> inside = new IdentityHashMap<>();
  private final IdentityHashMap<AspectProps, Map<Parts.Key, AspectProps>> parts =
      new IdentityHashMap<>();
  private final Map<Class<?>, String> classNames = new HashMap<>();
  private final Map<String, Optional<AspectProps>> madeInCode = new HashMap<>();

  PropsNames(Defs defs) {
    this.defs = defs;
    this.binding = defs.product(Binding.class);
    this.types = binding.types();
  }

  Map<Parts.Key, AspectProps> parts(AspectProps props) {
    return parts.computeIfAbsent(props, Parts::of);
  }

  /** Names a part of the parent's props. */
  SavedAspect name(Parts.Key key, AspectProps part) {
    SavedAspect saved = new SavedAspect();
    if (Parts.made(part) instanceof Def def) {
      name(def, saved);
    } else {
      saved.part = nameOf(part);
    }
    saved.nth = key.nth() == 1 ? null : key.nth();
    return saved;
  }

  /** Names props wherever they come from. */
  SavedAspect name(AspectProps props) {
    SavedAspect saved = new SavedAspect();
    Def def = props instanceof Def self ? self : props.def().orElse(null);
    int nth = def == null || def == props ? 0 : like(def, props.getClass()).indexOf(props) + 1;
    if (def != null && (def == props || nth > 0)) {
      name(def, saved);
      saved.part = nth == 0 ? null : nameOf(props);
      saved.nth = nth <= 1 ? null : nth;
    } else {
      saved.props = Capture.unbinder(types).toXml("Props", AspectProps.class, props);
    }
    return saved;
  }

  /** The key of a part of the parent's props, or null if its def or class is missing. */
  Parts.@Nullable Key key(SavedAspect saved) {
    if (saved.part != null) {
      Class<?> type = partClass(saved.part);
      return type == null ? null : new Parts.Key(type, "", saved.nth());
    }
    return def(saved) instanceof AspectProps props ? Parts.Key.of(props, saved.nth()) : null;
  }

  /** Props that are no part of the parent's, or null if they are missing. */
  @Nullable AspectProps find(SavedAspect saved) {
    Element xml = saved.props;
    if (xml != null) {
      return madeInCode
          .computeIfAbsent(
              XmlWriter.toXml(xml),
              unused -> bind(xml, null).or(() -> bind(xml, defs.get(CoreDefOf.MAP))))
          .orElse(null);
    }
    Def def = def(saved);
    if (saved.part == null || def == null) {
      return def instanceof AspectProps props ? props : null;
    }
    return Iterables.get(like(def, partClass(saved.part)), saved.nth() - 1, null);
  }

  /** Why the props of an aspect were not found. */
  String whyMissing(SavedAspect saved, @Nullable Aspect<?> parent) {
    if (saved.props != null) {
      return "no active mod can make the aspect " + saved.props.value("Class") + " as it is saved";
    } else if (saved.def != null && def(saved) == null) {
      String type = String.valueOf(saved.type);
      return noSuch(Ids.shortPart(type), saved.def);
    }
    Object owner = saved.isInnate() ? parent : saved.def;
    return owner
        + " no longer has "
        + (saved.part == null ? saved.def : "the aspect " + saved.part);
  }

  /** Says that a def is missing, and whether its whole mod is. */
  String noSuch(String kind, String id) {
    String mod = Ids.owner(id);
    return "there is no "
        + kind
        + " "
        + id
        + (mod.isEmpty() || types.mods().isActive(mod)
            ? ""
            : ", as the mod " + mod + " is not active");
  }

  /** Props that hold an expression link only inside a def, for which any will do. */
  private Optional<AspectProps> bind(Element xml, @Nullable Def around) {
    return binding.bind(AspectProps.class, xml, around, new Diagnostics());
  }

  private String nameOf(AspectProps props) {
    return classNames.computeIfAbsent(props.getClass(), types::fullName);
  }

  private void name(Def def, SavedAspect saved) {
    saved.type = defTypes.computeIfAbsent(def, unused -> types.fullName(defType(def)));
    saved.def = def.id();
  }

  /** The widest class that still finds the def, so that a mod can change its {@code Class}. */
  private Class<?> defType(Def def) {
    Class<?> type = def.getClass();
    for (Class<?> up = type.getSuperclass();
        Def.class.isAssignableFrom(up);
        up = up.getSuperclass()) {
      boolean finds =
          defs.find(up.asSubclass(Def.class), def.id()).filter(found -> found != def).isEmpty();
      type = finds && !types.shape(up).needsClass() && types.owner(up).isPresent() ? up : type;
    }
    return type;
  }

  private @Nullable Def def(SavedAspect saved) {
    if (saved.type == null || saved.def == null) {
      return null;
    }
    Types.DefType type = types.findDefType("", saved.type).value();
    return type == null
        ? null
        : defs.findRenamed(type.shape().raw().asSubclass(Def.class), saved.def).orElse(null);
  }

  private @Nullable Class<?> partClass(String name) {
    ObjectType type = types.choose(types.shape(AspectProps.class), "", name).value();
    return type == null ? null : type.raw();
  }

  /** The props of one class that are written anywhere in a def, in order. */
  private List<AspectProps> like(Def def, @Nullable Class<?> type) {
    List<AspectProps> all = inside.get(def);
    if (all == null) {
      all = new ArrayList<>();
      collect(types.shape(def.getClass()), def, all);
      inside.put(def, all);
    }
    return all.stream().filter(props -> props.getClass() == type).toList();
  }

  private static void collect(Shape shape, @Nullable Object value, List<AspectProps> found) {
    if (value == null || shape.isText()) {
      return;
    } else if (shape instanceof Converted converted) {
      collect(converted.inner(), converted.marshal(value), found);
    } else if (shape instanceof Shape.ListOf list) {
      ((Collection<?>) value).forEach(item -> collect(list.item(), item, found));
    } else if (shape instanceof Shape.MapOf map) {
      ((Map<?, ?>) value).values().forEach(item -> collect(map.value(), item, found));
    } else if (shape instanceof Nested place) {
      if (value instanceof AspectProps props) {
        found.add(props);
      }
      ObjectType type = place.fit(value.getClass());
      if (type != null) {
        type.properties().forEach(field -> collect(field.shape(), type.get(value, field), found));
      }
    }
  }
}
