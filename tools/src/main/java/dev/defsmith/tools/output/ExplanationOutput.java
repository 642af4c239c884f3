package dev.defsmith.tools.output;

import com.google.common.collect.Iterables;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.explain.Explanation;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.patch.DefName;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.XmlWriter;
import java.util.ArrayList;
import java.util.List;

/** Shows the explanation of a def as text or JSON. */
public record ExplanationOutput(Explanation explanation) {
  private static final int REFERRERS_SHOWN = 50;

  public void print(Channel out) {
    Element def = explanation.def().element();
    out.line(Style.BOLD.of(def.name() + " " + explanation.def().id()), place(def.origin()));
    for (Element parent : explanation.parents()) {
      out.line("  inherits from " + DefName.ofParent(parent), place(parent.origin()));
    }
    for (Element earlier : explanation.predecessors()) {
      out.line("  replaces the def of " + earlier.mod(), Style.FAINT.of("  " + earlier.origin()));
    }
    out.line();
    XmlWriter.toXml(def).lines().forEach(out::line);
    out.line();
    List<String> empty = new ArrayList<>();
    for (Explanation.Value value : explanation.values()) {
      if (value instanceof Explanation.Written written) {
        print(written, out);
      } else if (value instanceof Explanation.Default fallback && fallback.value().isEmpty()) {
        empty.add(value.path());
      } else if (value instanceof Explanation.Default fallback) {
        out.line(Style.BOLD.of(value.path()), " = " + fallback.value());
        out.line("    default of " + fallback.declaredBy());
      }
    }
    if (!empty.isEmpty()) {
      out.line(Style.FAINT.of("Not set: " + String.join(", ", empty)));
    }
    printReferrers(out);
  }

  private void print(Explanation.Written value, Channel out) {
    Write source = value.source();
    out.line(
        Style.BOLD.of(value.path()),
        isRemoval(source) ? " is removed" : " = " + shown(source.value()));
    out.line("    " + story(source), Style.FAINT.of("  " + source.origin()));
    for (Write write : value.earlier()) {
      out.line(
          Style.DOUBTFUL.of("    was " + (isRemoval(write) ? "absent" : shown(write.summary()))),
          ", " + story(write),
          Style.FAINT.of("  " + write.origin()));
    }
  }

  /** Such as "set by Balance with PatchOperationReplace in the parent PotionBase". */
  private String story(Write write) {
    String verb =
        switch (write.kind()) {
          case SET -> "set";
          case CALCULATE -> "calculated";
          case REMOVE -> "removed";
        };
    return verb
        + " by "
        + write.mod()
        + (write.operation() == null ? "" : " with " + write.operationClass())
        + explanation
            .parentOf(write)
            .map(parent -> " in the parent " + DefName.ofParent(parent))
            .orElse("");
  }

  private void printReferrers(Channel out) {
    List<Explanation.Referrer> referrers = explanation.referrers();
    out.line();
    out.line(
        referrers.isEmpty()
            ? "Nothing refers to it."
            : Words.count(referrers.size(), "reference") + " to it:");
    for (Explanation.Referrer referrer : Iterables.limit(referrers, REFERRERS_SHOWN)) {
      Element from = referrer.def();
      out.line(
          "  " + from.name() + " " + DefName.of(from) + "  " + referrer.path(),
          Style.FAINT.of("  " + referrer.origin()));
    }
    if (referrers.size() > REFERRERS_SHOWN) {
      out.line(
          "  and " + (referrers.size() - REFERRERS_SHOWN) + " more, which --format json lists");
    }
  }

  private static boolean isRemoval(Write write) {
    return write.kind() == Write.Kind.REMOVE;
  }

  private static String shown(String value) {
    return value.isEmpty() ? "(empty)" : value;
  }

  private static Style.Span place(Origin origin) {
    return Style.FAINT.of("  (" + origin.mod() + ")  " + origin);
  }

  public Json json() {
    return Json.of(explanation.def())
        .with("xml", XmlWriter.toXml(explanation.def().element()))
        .with(
            "parents",
            explanation.parents(),
            parent -> new Json().with("name", DefName.ofParent(parent)).at(parent.origin()))
        .with("replaces", explanation.predecessors(), earlier -> new Json().at(earlier.origin()))
        .with("values", explanation.values(), this::value)
        .with("references", explanation.referrers(), ExplanationOutput::referrer);
  }

  private Json value(Explanation.Value value) {
    Json json = new Json().with("path", value.path());
    if (value instanceof Explanation.Written written) {
      write(written.source(), json)
          .with("earlier", written.earlier(), write -> write(write, new Json()));
    } else if (value instanceof Explanation.Default fallback) {
      json.with("value", fallback.value())
          .with("how", "default")
          .with("class", fallback.declaredBy());
    }
    return json;
  }

  private Json write(Write write, Json json) {
    json.with("value", write.value()).with("how", write.kind()).at(write.origin());
    explanation.parentOf(write).ifPresent(parent -> json.with("parent", DefName.ofParent(parent)));
    Element operation = write.operation();
    return operation == null
        ? json
        : json.with(
            "patch", new Json().with("class", write.operationClass()).at(operation.origin()));
  }

  private static Json referrer(Explanation.Referrer referrer) {
    return new Json()
        .with("type", referrer.def().name())
        .with("id", DefName.of(referrer.def()))
        .with("path", referrer.path())
        .at(referrer.origin());
  }
}
