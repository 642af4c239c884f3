package dev.defsmith.core.assist;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.defsmith.core.history.Overlay;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.type.Place;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.model.Nested;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An element of a def, or the def itself. It adds inheritance to what the element's class says, and
 * goes by other defs where there is no class.
 *
 * @param layers the element, and then those that it is laid over
 * @param place null if no class says what the element is
 * @param examples the elements at the same path in the loaded defs
 */
record DefSlot(
    Scope scope,
    List<Element> layers,
    @Nullable Place place,
    Supplier<List<Element>> examples,
    boolean isDef)
    implements Slot {

  static DefSlot of(Scope scope, Element def) {
    DefIndex index = scope.load.index;
    List<ResolvedDef> kin = index.ofType(index.typeOf(def)).defs();

    return new DefSlot(
        scope,
        scope.lineage(def),
        scope.load.placeOf(def).orElse(null),
        () -> LearnedSlot.sample(Lists.transform(kin, ResolvedDef::element)),
        true);
  }

  @Override
  public Slot child(Element child) {
    List<Element> below = new ArrayList<>(List.of(child));
    Overlay overlay = new Overlay(scope.load.context);
    List<String> keys = overlay.keys(child, layers.get(0));
    for (Element layer : layers) {
      layer.elements().stream()
          .filter(other -> !Collections.disjoint(keys, overlay.keys(other, layer)))
          .forEach(below::add);
    }
    Place inner = place == null ? null : classed(place).child(child.name()).orElse(null);
    if (inner == null && fields() instanceof TypedSlot) {
      return NONE;
    }
    return new DefSlot(scope, below, inner, () -> learned().children(child.name()), false);
  }

  @Override
  public Slot attribute(String name) {
    if (name.equals("Class")) {
      return place != null
          ? new ClassSlot(scope, place, className())
          : new LearnedSlot(scope, examples.get()).attribute(name);
    }
    Slot steering = steering().get(name);
    return steering != null ? steering : fields().attribute(name);
  }

  @Override
  public void offerElements(Offers offers) {
    fields().offerElements(offers);
  }

  @Override
  public void offerAttributes(Offers offers) {
    if (place != null && place.classes().size() > (place.type() == null ? 0 : 1)) {
      offers.attribute("Class", attribute("Class").about());
    }
    fields().offerAttributes(offers);
    steering().forEach((name, slot) -> offers.attribute(name, slot.about()));
  }

  @Override
  public void offerValues(Offers offers) {
    fields().offerValues(offers);
  }

  @Override
  public List<Element> defsNamed(String word) {
    return fields().defsNamed(word);
  }

  @Override
  public List<String> about() {
    return fields().about();
  }

  /** The attributes that are no fields. */
  private Map<String, Slot> steering() {
    Map<String, Slot> slots = new LinkedHashMap<>();
    Element element = layers.get(0);
    if (isDef) {
      slots.put("ParentName", new ParentSlot(scope, element));
      slots.put("Name", new WordSlot("The name by which other defs inherit from this one."));
      slots.put("Abstract", new WordSlot("True if this def is only a parent.", "True", "False"));
    } else if (element.name().equals("li") && !scope.isRimWorld()) {
      slots.put(
          "Key",
          new WordSlot("An item merges into the earlier item of its list that has the same key."));
      slots.put(
          "Remove", new WordSlot("True to remove the earlier item that has the same key.", "True"));
    }
    slots.put("Inherit", new WordSlot("False to take nothing from the parent's element.", "False"));
    slots.putAll(conditions(scope));
    return slots;
  }

  /** The attributes that make an element count only with certain mods. */
  static Map<String, Slot> conditions(Scope scope) {
    return ImmutableMap.of(
        Requirements.ALL,
            WordSlot.ofModIds("This counts only if all of these mods are active.", scope),
        Requirements.ANY,
            WordSlot.ofModIds("This counts only if any of these mods is active.", scope));
  }

  private Slot fields() {
    Place classed = place == null ? null : classed(place);
    boolean hasUnknownClass =
        classed != null
            && className() != null
            && classed.shape() instanceof Nested
            && classed.type() == null;
    return classed == null || hasUnknownClass
        ? learned()
        : new TypedSlot(scope, classed, layers.get(0).name());
  }

  private LearnedSlot learned() {
    Attribute named = className();
    String wanted = named == null ? null : Ids.shortPart(named.text());
    return new LearnedSlot(
        scope,
        examples.get().stream()
            .filter(
                example -> {
                  String own = example.value("Class");
                  return own == null ? wanted == null : Ids.shortPart(own).equals(wanted);
                })
            .toList());
  }

  private Place classed(Place declared) {
    Attribute named = className();
    return named == null ? declared : declared.withClass(named.mod(), named.text());
  }

  private @Nullable Attribute className() {
    return layers.stream()
        .map(layer -> layer.attribute("Class"))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
