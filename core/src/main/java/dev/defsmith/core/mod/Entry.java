package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.xml.Dialect;
import java.util.List;

/** Something in a folder, the same whether it lies on disk or in an archive. */
sealed interface Entry permits Folder, Entry.File, Entry.Refused {
  List<String> BACKUP_ENDINGS = List.of("~", "#", ".bak", ".orig", ".swp", ".tmp");

  String name();

  /** The path as users see it. */
  String location();

  record File(String name, Blob blob) implements Entry {
    @Override
    public String location() {
      return blob.location();
    }
  }

  /** An entry that must not or cannot be read. It is reported only if the mod would use it. */
  record Refused(String name, String location, ModFault fault, String message, String help)
      implements Entry {
    Diagnostic diagnostic(String mod) {
      return fault.error(origin(mod), message).withHelp(help);
    }
  }

  default Origin origin(String mod) {
    return new Source(mod, location()).origin();
  }

  default boolean isNamed(String other) {
    return name().equalsIgnoreCase(other);
  }

  default boolean endsWith(String ending) {
    int length = ending.length();
    return name().regionMatches(true, name().length() - length, ending, 0, length);
  }

  /** Whether an editor or an operating system left this behind. RimWorld reads most of that. */
  default boolean isLitter(Dialect dialect) {
    if (name().startsWith("._") || name().equals("__MACOSX")) {
      return true;
    } else if (dialect == Dialect.RIMWORLD) {
      return false;
    }
    for (String ending : BACKUP_ENDINGS) {
      if (this instanceof File && endsWith(ending)) {
        return true;
      }
    }
    return name().startsWith(".")
        || name().startsWith("~$")
        || isNamed("Thumbs.db")
        || isNamed("desktop.ini");
  }
}
