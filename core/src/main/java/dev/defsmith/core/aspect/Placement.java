package dev.defsmith.core.aspect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The rules on where one aspect may stand: those of its class, and those that its XML adds. */
record Placement(
    List<Class<?>> heldBy, List<Class<?>> requires, List<Class<?>> excludes, boolean isFree) {

  static Placement of(AspectProps props, List<Class<?>> requires, List<Class<?>> excludes) {
    AspectRules rules = props.aspectClass().getAnnotation(AspectRules.class);
    List<Class<?>> required = new ArrayList<>(requires);
    List<Class<?>> excluded = new ArrayList<>(excludes);
    if (props.isUnique()) {
      excluded.add(props.aspectClass());
    }
    if (rules != null) {
      Collections.addAll(required, rules.requires());
      Collections.addAll(excluded, rules.excludes());
    }
    List<Class<?>> heldBy = rules == null ? List.of() : List.of(rules.heldBy());
    return new Placement(
        heldBy, required, excluded, heldBy.isEmpty() && required.isEmpty() && excluded.isEmpty());
  }

  /** Why an aspect of that class cannot stand in that holder beside the others, if it cannot. */
  Optional<String> fault(Class<?> aspect, Class<?> holder, List<AspectProps> others) {
    String name = aspect.getSimpleName();
    if (!heldBy.isEmpty() && heldBy.stream().noneMatch(type -> type.isAssignableFrom(holder))) {
      String allowed =
          heldBy.stream().map(Class::getSimpleName).collect(Collectors.joining(" or "));
      return Optional.of(
          name + " cannot be held by " + holder.getSimpleName() + ", only by " + allowed);
    }
    for (Class<?> type : requires) {
      if (others.stream().noneMatch(other -> type.isAssignableFrom(other.aspectClass()))) {
        return Optional.of(name + " needs " + type.getSimpleName() + " on the same holder");
      }
    }
    for (AspectProps other : others) {
      Optional<String> clash = clash(aspect, other.aspectClass());
      if (clash.isPresent()) {
        return clash;
      }
    }
    return Optional.empty();
  }

  Optional<String> clash(Class<?> aspect, Class<?> other) {
    if (excludes.stream().noneMatch(type -> type.isAssignableFrom(other))) {
      return Optional.empty();
    }
    String name = aspect.getSimpleName();
    return Optional.of(
        aspect == other
            ? "a holder can have only one " + name
            : name + " cannot share a holder with " + other.getSimpleName());
  }
}
