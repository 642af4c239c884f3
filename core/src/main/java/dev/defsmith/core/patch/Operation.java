package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xpath.XPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed operation. It is tied to no mod list or document, so any thread can make it. */
record Operation(Element xml, Success success, Action action) {
  enum Success {
    NORMAL,
    INVERT,
    ALWAYS,
    NEVER
  }

  sealed interface Action {}

  /**
   * @param element the {@code <xpath>}, for diagnostics
   * @param warning to give if the path is used
   */
  record Path(XPath xpath, Element element, @Nullable Diagnostic warning) {}

  /**
   * @param type null for a class from a mod's JAR
   * @param value the {@code <value>}, which is empty if there is none
   * @param prepend the {@code <order>}
   */
  record Edit(@Nullable OperationClass type, Path path, Element value, boolean prepend)
      implements Action {}

  record Test(Path path) implements Action {}

  record Sequence(List<Operation> steps) implements Action {}

  record Conditional(Path path, @Nullable Operation match, @Nullable Operation nomatch)
      implements Action {}

  record FindMod(List<Element> mods, @Nullable Operation match, @Nullable Operation nomatch)
      implements Action {}

  /** A class that is not built in and cannot be a mod's either. */
  record Unknown() implements Action {}

  /** No class is named, which RimWorld counts as a plain failure. */
  record Classless() implements Action {}

  /** Too faulty to run. */
  record Invalid(Diagnostic fault) implements Action {}
}
