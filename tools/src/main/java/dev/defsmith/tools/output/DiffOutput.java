package dev.defsmith.tools.output;

import dev.defsmith.core.diff.Diff;
import dev.defsmith.core.patch.OperationResult;
import dev.defsmith.core.xml.Element;

/** Shows a diff as text or JSON. */
public final class DiffOutput {
  private DiffOutput() {}

  public static void print(Diff diff, Channel out) {
    for (Diff.ModChange mod : diff.mods()) {
      String detail =
          switch (mod.kind()) {
            case ADDED -> mod.after();
            case REMOVED -> mod.before();
            case CHANGED -> arrow(mod.before(), mod.after());
            case REORDERED -> "now loads after a mod that it loaded before";
          };
      out.line(sign(mod.kind()), (" mod " + mod.id() + " " + detail).stripTrailing());
    }
    for (Diff.DefChange change : diff.defs()) {
      Element def = change.def().element();
      out.line(
          sign(change.kind()),
          Style.BOLD.of(" " + def.name() + " " + change.def().id()),
          Style.FAINT.of("  " + def.origin()));
      change.fields().forEach(field -> print(field, out));
    }
    for (Diff.MethodChange method : diff.methods()) {
      out.line(sign(Diff.Kind.CHANGED), Style.BOLD.of(" " + method.target()));
      out.line(
          "    ", arrow(String.join(", ", method.before()), String.join(", ", method.after())));
    }
    diff.operations().forEach(operation -> print(operation, out));
    out.line(diff.isEmpty() ? "No differences." : summary(diff));
  }

  private static void print(Diff.FieldChange field, Channel out) {
    String detail =
        switch (field.kind()) {
          case ADDED -> field.after();
          case REMOVED -> field.before();
          case CHANGED -> arrow(field.before(), field.after());
          case REORDERED -> "the items are in another order";
        };
    out.line(
        "    ",
        sign(field.kind()),
        " " + (field.path().isEmpty() ? "." : field.path()) + ": " + detail,
        Style.FAINT.of("  " + field.origin()));
  }

  private static void print(Diff.OperationChange change, Channel out) {
    OperationResult now = change.after();
    String was = change.before() == null ? "new" : change.before().outcome().id();
    out.line(
        change.startsToFail()
            ? Style.BAD.of("! starts to fail")
            : Style.INFO.of("! now " + now.outcome().id()),
        ": " + now.className() + " of " + now.origin().mod() + " (" + was + " before)",
        Style.FAINT.of("  " + now.origin()));
    if (!now.reason().isEmpty()) {
      out.line("    ", now.reason());
    }
  }

  private static String summary(Diff diff) {
    long failing = diff.operations().stream().filter(Diff.OperationChange::startsToFail).count();
    return Words.count(count(diff, Diff.Kind.CHANGED), "def")
        + (" changed, " + count(diff, Diff.Kind.ADDED) + " added, ")
        + (count(diff, Diff.Kind.REMOVED) + " removed; ")
        + (failing == 1 ? "1 patch starts" : failing + " patches start")
        + " to fail";
  }

  private static long count(Diff diff, Diff.Kind kind) {
    return diff.defs().stream().filter(def -> def.kind() == kind).count();
  }

  private static String arrow(String before, String after) {
    return (before.isEmpty() ? "(none)" : before) + " -> " + (after.isEmpty() ? "(none)" : after);
  }

  private static Style.Span sign(Diff.Kind kind) {
    return switch (kind) {
      case ADDED -> Style.GOOD.of("+");
      case REMOVED -> Style.BAD.of("-");
      case CHANGED, REORDERED -> Style.DOUBTFUL.of("~");
    };
  }

  public static Json json(Diff diff) {
    return new Json()
        .with(
            "mods",
            diff.mods(),
            mod ->
                values(mod.before(), mod.after()).with("change", mod.kind()).with("id", mod.id()))
        .with(
            "defs",
            diff.defs(),
            def ->
                Json.of(def.def())
                    .with("change", def.kind())
                    .with("fields", def.fields(), DiffOutput::field))
        .with("operations", diff.operations(), DiffOutput::operation)
        .with(
            "methods",
            diff.methods(),
            method -> values(method.before(), method.after()).with("method", method.target()));
  }

  private static Json field(Diff.FieldChange field) {
    return values(field.before(), field.after())
        .with("change", field.kind())
        .with("path", field.path())
        .at(field.origin());
  }

  private static Json operation(Diff.OperationChange change) {
    OperationResult now = change.after();
    return values(change.before() == null ? "" : change.before().outcome(), now.outcome())
        .with("class", now.className())
        .with("reason", now.reason())
        .at(now.origin());
  }

  private static Json values(Object before, Object after) {
    return new Json().with("old", before).with("new", after);
  }
}
