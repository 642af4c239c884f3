package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.expression.ExpressionCode;
import dev.defsmith.defs.expression.Value;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** Checks a value. */
@DefDoc("Expects a value, or that a condition holds.")
public record Expect(
    @DefDoc("What to look at.") @DefRequired @XmlAttribute Value that,
    @DefDoc("What it must be; true by default.") @XmlAttribute @Nullable Value is,
    Origin origin)
    implements ScenarioStep, Linkable {
  @Override
  public void run(Play play) {
    String actual = that.format(that.number(play.args()));
    play.expect(
        that.toString(), is == null ? "true" : is.format(is.number(play.args())), actual, origin);
  }

  @Override
  public void link(Link link) {
    if (that.isNumber() && (is == null || is.isCondition())) {
      link.report(
          ExpressionCode.EXPRESSION_TYPE
              .error(origin, that + " is a number, so Is must give one")
              .withHelp("add the value, as in Is=\"100\""));
    } else if (that.isCondition() && is != null && is.isNumber()) {
      link.report(
          ExpressionCode.EXPRESSION_TYPE.error(
              origin, that + " is a condition, so Is must be true or false"));
    }
  }
}
