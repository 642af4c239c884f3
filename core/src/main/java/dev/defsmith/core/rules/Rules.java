package dev.defsmith.core.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.query.DefNames;
import dev.defsmith.core.query.Spelling;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.read.XmlFile.Holds;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xpath.Evaluator;
import dev.defsmith.core.xpath.Match;
import dev.defsmith.core.xpath.Meter;
import dev.defsmith.core.xpath.XPathException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs the rules of all mods. Without any, Saxon does not start. */
public final class Rules {
  private static final Duration TIME_PER_MOD = Duration.ofSeconds(20);

  private final List<ResolvedDef> defs;
  private final Diagnostics out;

  /** The lines that already have an error. */
  private final Set<Origin> faultyLines = new HashSet<>();

  private final Meter meter;
  private final Evaluator evaluator;
  private final Spelling spelling;

  private Rules(List<ResolvedDef> defs, XmlContext context, Meter meter) {
    this.defs = defs;
    this.out = context.diagnostics();
    out.list().stream()
        .filter(Diagnostic::isError)
        .forEach(error -> faultyLines.add(lineOf(error.origin())));
    this.meter = meter;
    this.evaluator =
        Evaluator.bounded(
            Lists.transform(defs, ResolvedDef::element), new DefNames(defs, context), meter);
    this.spelling = new Spelling(defs);
  }

  /** Reports each violation, and each rule that is itself faulty. */
  public static void check(ModXml xml, List<ResolvedDef> defs, XmlContext context) {
    check(xml, defs, context, TIME_PER_MOD);
  }

  static void check(ModXml xml, List<ResolvedDef> defs, XmlContext context, Duration timePerMod) {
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
      byMod.values().forEach(new Rules(defs, context, new Meter(timePerMod))::runAll);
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
  public static String schema() {
    try {
      return Resources.toString(Resources.getResource(Rules.class, "rules.xsd"), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Origin lineOf(Origin origin) {
    return new Origin(origin.source(), origin.line(), 0);
  }

  private boolean hasError(Node node) {
    return faultyLines.contains(lineOf(Write.carrier(node).origin()))
        || Parts.of(node).stream().anyMatch(this::hasError);
  }

  private void runAll(List<Rule> rules) {
    meter.restartClock();
    for (Rule rule : rules) {
      meter.refillSteps();
      if (!new Run(rule).succeeds() && meter.isOutOfTime()) {
        return;
      }
    }
  }

  /** One rule's run, which knows what it is at in order to place a fault. */
  private final class Run {
    private final Rule rule;
    private Element part;
    private @Nullable Match match;
    private boolean isCompiled;

    Run(Rule rule) {
      this.rule = rule;
      this.part = rule.select();
    }

    boolean succeeds() {
      try {
        run();
        return true;
      } catch (XPathException e) {
        // A value that cannot be compared is likely to be the one that its def has an error for.
        if (match == null || match.def() < 0 || !hasError(defs.get(match.def()).element())) {
          out.add(fault(e));
        }
        return false;
      }
    }

    private void run() {
      Evaluator.Formula select = evaluator.compile(at(rule.select()));
      Evaluator.Formula assertion = evaluator.compile(at(rule.assertion()));
      Template message = new Template(at(rule.message()), evaluator);
      Template help = new Template(rule.help() == null ? "" : at(rule.help()), evaluator);
      isCompiled = true;

      part = rule.select();
      List<Match> matches = evaluator.select(select);
      if (matches.isEmpty()) {
        spelling.find(select).ifPresent(this::warn);
      }
      for (Match each : matches) {
        match = each;
        part = rule.assertion();
        if ((each.def() < 0 || !defs.get(each.def()).broken())
            && !evaluator.holds(assertion, each)) {
          part = rule.message();
          String text = message.fill(each);
          part = Objects.requireNonNullElse(rule.help(), part);
          out.add(violation(each, text).withHelp(help.fill(each)));
        }
      }
    }

    private String at(Element field) {
      part = field;
      return field.text();
    }

    private Diagnostic violation(Match at, String text) {
      Node node = at.node();
      Origin origin = (node == null ? rule.xml() : Write.carrier(node)).origin();
      Diagnostic violation =
          RuleFault.RULE_VIOLATED
              .at(rule.severity(), origin, text)
              .withRelated(rule.xml().origin(), "by " + rule.name());
      return node == null ? violation : violation.withNote("found in " + defs.get(at.def()).id());
    }

    private void warn(Spelling.Slip slip) {
      out.add(
          RuleFault.RULE_SELECTS_NOTHING
              .warning(part.origin(), "this rule selects nothing, as no def has " + slip.typed())
              .withHelp("did you mean " + slip.meant() + "?"));
    }

    private Diagnostic fault(XPathException e) {
      String problem = isCompiled ? "> cannot be evaluated: " : "> is not valid: ";
      Diagnostic fault =
          (isCompiled ? RuleFault.RULE_FAILED : RuleFault.BAD_RULE)
              .error(part.origin(), "this <" + part.name() + problem + e.getMessage())
              .withHelp(e.help());
      Node node = match == null ? null : match.node();
      return node == null ? fault : fault.withRelated(node.origin(), "while checking this");
    }
  }
}
