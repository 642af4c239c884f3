package dev.defsmith.defs.save;

import com.google.common.collect.Iterables;
import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.link.LinkStep;
import dev.defsmith.defs.world.WorldSystem;

/**
 * Finds the {@link Saved} fields that can never be saved when mods load, and not at a player's
 * first save.
 */
final class SavedFieldCheck implements LinkStep<SavedFieldCheck> {
  @Override
  public SavedFieldCheck link(Context context) {
    StateModel model = null;
    for (Class<?> type :
        Iterables.concat(context.classes(Aspect.class), context.classes(WorldSystem.class))) {
      // Most loads have no such class but Core's, and need not pay for reading any.
      if (!type.getName().startsWith("dev.defsmith.defs.")) {
        model = model == null ? new StateModel(holder -> {}, (kind, id) -> id) : model;
        try {
          model.fields(type);
        } catch (IllegalStateException e) {
          context.report(
              SaveCode.BAD_SAVED_FIELD.error(context.origin(type), String.valueOf(e.getMessage())));
        }
      }
    }
    return this;
  }
}
