package dev.defsmith.core.rules;

import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.query.DefNames;
import dev.defsmith.core.query.Spelling;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xpath.Evaluator;
import dev.defsmith.core.xpath.Match;
import dev.defsmith.core.xpath.XPathException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds the resolved defs of one load against rules. */
final class Judge {
  private final List<ResolvedDef> defs;
  private final Diagnostics out;
  private final Evaluator evaluator;
  private final Spelling spelling;

  /** The lines that already have an error. */
  private final Set<Origin> faultyLines = new HashSet<>();

  Judge(List<ResolvedDef> defs, XmlContext context) {
    this.defs = defs;
    this.out = context.diagnostics();
    this.evaluator =
        Evaluator.bounded(Lists.transform(defs, ResolvedDef::element), new DefNames(defs, context));
    this.spelling = new Spelling(defs);
    out.list().stream()
        .filter(Diagnostic::isError)
        .forEach(error -> faultyLines.add(lineOf(error.origin())));
  }

  /** Runs the rules of one mod, until they have taken so many steps. */
  void apply(List<Rule> rules, long steps) {
    long spent = 0;
    for (Rule rule : rules) {
      if (spent > steps) {
        String message =
            "this mod's rules take more than " + steps + " steps in all, so none runs from here on";
        out.add(
            RuleFault.RULE_FAILED
                .error(rule.xml().origin(), message)
                .withHelp("remove or simplify some"));
        return;
      }
      new Run(rule).attempt();
      spent += evaluator.renewSteps();
    }
  }

  private static Origin lineOf(Origin origin) {
    return new Origin(origin.source(), origin.line(), 0);
  }

  private boolean hasError(Node node) {
    return faultyLines.contains(lineOf(Write.carrier(node).origin()))
        || Parts.of(node).stream().anyMatch(this::hasError);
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

    void attempt() {
      try {
        run();
      } catch (XPathException e) {
        // A value that cannot be compared is likely to be the one that its def has an error for.
        if (match == null || match.def() < 0 || !hasError(defs.get(match.def()).element())) {
          out.add(fault(e));
        }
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
        spelling.find(select).ifPresent(slip -> warn(rule.select(), "this rule selects", slip));
      } else {
        spelling
            .find(assertion)
            .ifPresent(slip -> warn(rule.assertion(), "a step of this path finds", slip));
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

    private void warn(Element place, String what, Spelling.Slip slip) {
      out.add(
          RuleFault.RULE_SELECTS_NOTHING
              .warning(place.origin(), what + " nothing, as no def has " + slip.typed())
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
