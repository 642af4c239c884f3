package dev.defsmith.core.patch;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.read.BrokenDefs;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xpath.Cursor;
import dev.defsmith.core.xpath.Miss;
import dev.defsmith.core.xpath.Miss.Alternatives;
import dev.defsmith.core.xpath.XPathException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Says why a path matched nothing, and what to do. */
final class MissReport {
  private static final int LISTED = 12;

  private final Inheritance inheritance;
  private final XmlContext context;
  private int searches;

  MissReport(Inheritance inheritance, XmlContext context) {
    this.inheritance = inheritance;
    this.context = context;
  }

  void report(Element operation, Miss miss) {
    List<Element> defs =
        miss.reached().stream().limit(LISTED).map(Cursor::def).filter(Objects::nonNull).toList();
    if (defs.stream().anyMatch(BrokenDefs::isBroken)) {
      return;
    }
    String where = defs.isEmpty() ? "" : " in " + label(defs.get(0));
    where += defs.stream().distinct().count() > 1 ? " and the other matches" : "";
    Diagnostic error =
        PatchFault.NO_MATCH.error(
            operation.origin(),
            operation.value("Class")
                + " found nothing: "
                + miss.step()
                + " matches nothing"
                + where);
    try {
      Optional<Diagnostic> caused =
          removed(error, miss, operation)
              .or(() -> addedLater(error, miss, operation))
              .or(() -> inherited(error, miss, defs));
      if (caused.isPresent()) {
        context.diagnostics().add(caused.get());
      } else if (!miss.isOpenToOtherDefs() || !context.absentGame().explainsOperation(operation)) {
        context.diagnostics().add(alternatives(error, miss, operation));
      }
    } catch (XPathException e) {
      context.diagnostics().add(error); // looking further took too much work
    }
  }

  private static Optional<Diagnostic> removed(Diagnostic error, Miss miss, Element operation) {
    return miss.removedBy()
        .map(
            cause ->
                error
                    .withRelated(cause.origin(), cause.mod() + " removed or changed it here")
                    .withHelp(
                        isOwn(cause, operation)
                            ? "an earlier operation of this mod did that; put this one first, or adapt its path"
                            : "load before "
                                + cause.mod()
                                + ", or put a PatchOperationConditional around this operation"));
  }

  private static Optional<Diagnostic> addedLater(Diagnostic error, Miss miss, Element operation) {
    return miss.addedBy()
        .map(
            cause ->
                error
                    .withRelated(cause.origin(), cause.mod() + " adds it here, but only later")
                    .withHelp(
                        isOwn(cause, operation)
                            ? "put this operation after that one"
                            : "add " + cause.mod() + " to <loadAfter> in About/About.xml"));
  }

  private static boolean isOwn(Node cause, Element operation) {
    return cause.mod().equals(operation.mod());
  }

  private Optional<Diagnostic> inherited(Diagnostic error, Miss miss, List<Element> defs) {
    for (Element def : defs) {
      for (Element parent : Iterables.skip(inheritance.chain(def), 1)) {
        if (miss.wouldMatchIn(parent)) {
          return Optional.of(
              error
                  .withNote(label(def) + " only inherits it, and patches run before inheritance")
                  .withRelated(parent.origin(), "it comes from the parent " + label(parent))
                  .withHelp(
                      "patch "
                          + label(parent)
                          + " to change all its children, or add a value of its own to "
                          + label(def)
                          + " with PatchOperationAdd"));
        }
      }
    }
    return Optional.empty();
  }

  private Diagnostic alternatives(Diagnostic error, Miss miss, Element operation) {
    if (miss.isAtRoot()) {
      return error.withHelp("a path starts at the root: write Defs/" + miss.step());
    }
    boolean isWide = miss.isAtDef() || miss.reached().size() > LISTED;
    if (isWide && searches++ >= Suggestions.MAX_SEARCHES) {
      return error.withHelp(MissHelp.IF_OPTIONAL);
    }
    Optional<String> slip = Slip.helpFor(miss, context.dialect());
    Alternatives others = slip.isPresent() ? null : miss.alternatives().orElse(null);
    if (others == null) {
      return error.withHelp(slip.orElse(MissHelp.IF_OPTIONAL));
    } else if (!miss.isAtDef()) {
      error =
          error.withRelated(miss.reached().get(0).node().origin(), "the path got as far as this");
    }
    return error
        .withHelp(new MissHelp(operation, miss, others, context).text())
        .withNote(present(others));
  }

  private static String present(Alternatives others) {
    int count = others.present().size();
    String subject = others.subject().isEmpty() ? "" : " for " + others.subject();
    if (count == 0) {
      return "nothing is there" + subject;
    }
    List<String> first =
        others.present().stream()
            .limit(LISTED)
            .map(value -> Ascii.truncate(value, 60, "..."))
            .toList();
    return "what is there"
        + subject
        + ": "
        + String.join(", ", first)
        + (count > LISTED ? " and " + (count - LISTED) + " more" : "");
  }

  private static String label(Element def) {
    String name = DefName.of(def);
    return name.isEmpty() ? "a " + def.name() : name;
  }
}
