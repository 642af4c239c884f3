package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.expression.Site;
import dev.defsmith.defs.expression.Term;
import org.jspecify.annotations.Nullable;

/** The variable for a named pick. Whatever was aimed at, it also stands for all that it covers. */
public record PickTerm(int index, Kind kind) implements GroupTerm {
  public enum Kind {
    HOLDER,
    CELL,
    GROUP
  }

  @Override
  public Selection group(Frame frame) {
    return EffectArgs.of(frame).pick(index);
  }

  @Override
  public String type() {
    return kind == Kind.GROUP ? TYPE + "; go through it with a ForEachEffect" : aim().type();
  }

  @Override
  public <T extends Term> @Nullable T as(Class<T> wanted) {
    if (wanted == GroupTerm.class || kind == Kind.GROUP) {
      return GroupTerm.super.as(wanted);
    }
    return aim().as(wanted);
  }

  @Override
  public @Nullable Term member(String name, Site site) {
    return kind == Kind.GROUP ? null : aim().member(name, site);
  }

  private Term aim() {
    if (kind == Kind.HOLDER) {
      return (HolderTerm)
          frame -> {
            Pick aim = group(frame).aim();
            return aim == null ? null : aim.holder();
          };
    }
    return (CellTerm)
        frame -> {
          Pick aim = group(frame).aim();
          return aim == null ? Board.NOWHERE : aim.cell();
        };
  }
}
