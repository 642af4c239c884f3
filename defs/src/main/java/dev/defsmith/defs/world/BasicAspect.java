package dev.defsmith.defs.world;

import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.DefDoc;

/** An aspect that is written wholly in XML: tags, held effects and handlers. */
public final class BasicAspect extends RuleAspect<BasicAspect.Props> {
  @DefDoc("Tags, held effects and handlers that belong together, such as a job or a system.")
  @AspectClass(BasicAspect.class)
  public static final class Props extends RuleProps {}

  public BasicAspect(Props props) {
    super(props);
  }
}
