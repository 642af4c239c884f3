package dev.defsmith.core.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.read.XmlFile.Holds;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the rules of all mods. Without any, Saxon does not start. */
public final class Rules {
  /** Twenty rules that each use all that one rule may. */
  private static final long STEPS_PER_MOD = 1_000_000_000;

  private Rules() {}

  /** Reports each violation, and each rule that is itself faulty. */
  public static void check(ModXml xml, List<ResolvedDef> defs, XmlContext context) {
    check(xml, defs, context, STEPS_PER_MOD);
  }

  static void check(ModXml xml, List<ResolvedDef> defs, XmlContext context, long stepsPerMod) {
    List<Element> written = xml.items(Holds.RULES);
    if (written.isEmpty()) {
      return;
    }
    Map<String, List<Rule>> byMod = new LinkedHashMap<>();
    for (Element element : written) {
      RuleReader.read(element, context.diagnostics())
          .filter(rule -> context.requirements().areMet(element))
          .ifPresent(
              rule -> byMod.computeIfAbsent(element.mod(), mod -> new ArrayList<>()).add(rule));
    }
    if (!byMod.isEmpty()) {
      Judge judge = new Judge(defs, context);
      byMod.values().forEach(rules -> judge.apply(rules, stepsPerMod));
    }
  }

  /**
   * The mod that must go if an error is to go. A rule binds the mods that are declared to load
   * after its own, but cannot push out a stranger.
   */
  public static String culprit(Diagnostic error, ModList mods) {
    String writer = error.origin().mod();
    if (error.code() != RuleFault.RULE_VIOLATED) {
      return writer;
    }
    Mod judge = mods.find(error.related().get(0).origin().mod()).orElseThrow();
    boolean isBound =
        judge.isBuiltIn() || mods.isDeclaredBefore(judge, mods.find(writer).orElseThrow());
    return isBound ? writer : judge.id();
  }

  /** The XSD of a rule file. */
  public static String schema() throws IOException {
    return Resources.toString(Resources.getResource(Rules.class, "rules.xsd"), UTF_8);
  }
}
