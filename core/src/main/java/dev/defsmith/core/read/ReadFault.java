package dev.defsmith.core.read;

import dev.defsmith.core.diagnostic.Code;

/** Faults in what a file holds, and in ids. */
enum ReadFault implements Code {
  UNREADABLE_FILE,
  WRONG_ROOT,
  STRAY_TEXT,
  NOTHING_TO_REPLACE,
  SIMILAR_MOD_ID,
  GAME_DEFS_ABSENT
}
