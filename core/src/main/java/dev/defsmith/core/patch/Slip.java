package dev.defsmith.core.patch;

import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xpath.Miss;
import java.util.Optional;
import java.util.regex.Pattern;

/** The usual slips in a step of a path. One is named only if the step matches without it. */
enum Slip {
  NO_AT("(^|\\[ ?)(\\w+)(?= ?[]=]|$)", "$1@$2", "that is an attribute"),
  NEEDLESS_AT("(^|\\[ ?)@(\\w+)(?= ?[]=]|$)", "$1$2", "that is an element, not an attribute"),
  ID_FOR_NAME("@Id\\b", "@Name", "a def that is only a parent goes by its Name"),
  NO_QUOTES("= ?([\\p{L}_][^]\\s\"']*+) ?]", "=\"$1\"]", "a text needs quotes"),
  POSITION_ZERO("\\[ ?0 ?]", "[1]", "positions count from 1"),
  DEF_NAME(
      "(?<=^[\\w.*]{1,99})\\[ ?(?:defName|Id) ?= ?[\"']([\\w-]++)[\"'] ?]",
      "[ends-with(@Id, \".$1\")]",
      "") {
    @Override
    String help(String step, Node match) {
      return "a def goes by its full id: write @Id=\"" + ((Element) match).value(Ids.ID) + "\"";
    }
  },
  OTHER_TYPE("^[\\w.]++(?=\\[ ?(@Id|@Name|defName) ?=)", "*", "") {
    @Override
    String help(String step, Node match) {
      return "that is written <" + ((Element) match).name() + ">; " + step + " matches any name";
    }
  };

  private final Pattern typed;
  private final String meant;
  private final String reason;

  Slip(String typed, String meant, String reason) {
    this.typed = Pattern.compile(typed);
    this.meant = meant;
    this.reason = reason;
  }

  /** The fix for the slip that made a path miss, if it was one of these. */
  static Optional<String> helpFor(Miss miss, Dialect dialect) {
    for (Slip slip : values()) {
      String step = slip.typed.matcher(miss.step()).replaceFirst(slip.meant);
      Optional<Node> match =
          step.equals(miss.step()) ? Optional.empty() : miss.matchWith(step, dialect);
      if (match.isPresent()) {
        return Optional.of(slip.help(step, match.get()));
      }
    }
    return Optional.empty();
  }

  String help(String step, Node match) {
    return reason + ": write " + step;
  }
}
