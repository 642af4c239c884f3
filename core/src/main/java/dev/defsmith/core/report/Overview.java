package dev.defsmith.core.report;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The input of {@code report.xsl}: the mods in load order, with their counts and order rules. */
final class Overview {
  private static final Element NOWHERE = Element.of(new Source("", ""), 0, "report");

  private Overview() {}

  static Element of(HtmlReport report, String style, String scriptHash) {
    Map<String, Multiset<String>> counts = new LinkedHashMap<>();
    counts.put("defs", tally(report.defs().stream().map(ResolvedDef::mod)));
    counts.put(
        "patches", tally(report.operations().stream().map(result -> result.operation().mod())));
    counts.put("wins", tally(report.conflicts().stream().map(conflict -> conflict.winner().mod())));
    counts.put(
        "losses",
        tally(
            report.conflicts().stream()
                .flatMap(
                    conflict ->
                        conflict.losers().stream().map(loser -> loser.claim().mod()).distinct())));
    counts.put("errors", tally(report, Severity.ERROR));
    counts.put("warnings", tally(report, Severity.WARNING));

    List<Element> mods = new ArrayList<>();
    for (Mod mod : report.mods().mods()) {
      Map<String, Object> facts =
          new HashMap<>(Map.of("id", mod.id(), "name", mod.name(), "version", mod.version()));
      counts.forEach((name, byMod) -> facts.put(name, byMod.count(mod.id())));
      mods.add(element("mod", facts).withChildren(rules(mod, report.mods())));
    }
    Map<String, Object> totals =
        new HashMap<>(
            Map.of(
                "style", style, "script", scriptHash, "diagnostics", report.diagnostics().size()));
    counts.forEach((name, byMod) -> totals.put(name, byMod.size()));
    return element("report", totals).withChildren(mods);
  }

  private static List<Element> rules(Mod mod, ModList mods) {
    return mods.placement(mod).rules().stream()
        .filter(rule -> mods.isActive(rule.first()))
        .map(
            rule ->
                element(
                    "after",
                    Map.of(
                        "place",
                        mods.position(rule.first()) + 1,
                        "cause",
                        rule.cause(),
                        "words",
                        rule)))
        .toList();
  }

  private static Multiset<String> tally(HtmlReport report, Severity severity) {
    return tally(
        report.diagnostics().stream()
            .filter(diagnostic -> diagnostic.severity() == severity)
            .map(diagnostic -> diagnostic.origin().mod()));
  }

  private static Multiset<String> tally(Stream<String> mods) {
    return mods.collect(Collectors.toCollection(HashMultiset::create));
  }

  private static Element element(String name, Map<String, Object> attributes) {
    return NOWHERE
        .withName(name)
        .withAttributes(
            attributes.entrySet().stream()
                .map(pair -> Attribute.at(NOWHERE, pair.getKey(), pair.getValue().toString()))
                .toList());
  }
}
