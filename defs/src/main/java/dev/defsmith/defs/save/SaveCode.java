package dev.defsmith.defs.save;

import dev.defsmith.core.diagnostic.Code;

/** What can be wrong with a save. */
public enum SaveCode implements Code {
  BAD_SAVED_FIELD,
  SAVE_DAMAGED,
  SAVE_TOO_NEW,
  SAVE_BOARD_MISSING,
  SAVE_DATA_KEPT,
  SAVE_DATA_CHANGED
}
