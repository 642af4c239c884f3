package dev.defsmith.benchmarks.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The XML of one generated mod. Paths have the shares seen in real mods: 85% pick a def by id, 8%
 * by a chain of ids, 5% by a name or parent, and 1% add a def; one in 200 needs Saxon.
 */
final class GeneratedMod {
  static final int PARENTS = 6;
  static final int THINGS = 108;
  static final int OPERATIONS = 125;
  static final List<String> MEASURES =
      List.of("Mass", "Value", "HitPoints", "Beauty", "Comfort", "Flammability");
  static final int GROUPS = 40;

  private static final List<String> WORDS =
      List.of(
          "steel",
          "a",
          "worn",
          "blade",
          "of",
          "the",
          "northern",
          "tribes",
          "which",
          "keeps",
          "its",
          "edge",
          "through",
          "winter",
          "and",
          "is",
          "prized",
          "by",
          "traders");

  private final int number;
  private final Random random;

  /** The earlier mods that this one needs, refers to and patches. */
  final List<String> needs = new ArrayList<>();

  GeneratedMod(int number) {
    this.number = number;
    this.random = new Random(number * 7919L + 1);
    // Early mods are the libraries that many others build on.
    random
        .doubles(number == 0 ? 0 : 3)
        .mapToObj(x -> id((int) (x * x * number)))
        .distinct()
        .forEach(needs::add);
  }

  static String id(int number) {
    return "author.mod" + number;
  }

  /** Abstract parents first. The concrete defs are 137 or 138. */
  List<String> defs() {
    List<String> defs = new ArrayList<>();
    for (int i = 0; i < PARENTS; i++) {
      defs.add(parent(i));
    }
    for (int i = 0; i < THINGS; i++) {
      defs.add(thing("Thing" + i));
    }
    for (int i = 0; i < 29 + number % 2; i++) {
      defs.add(recipe(i));
    }
    return defs;
  }

  private String parent(int i) {
    return """
      <ThingDef Name="Base%d_%d" ParentName="%s" Abstract="True">
        <Tech>%s</Tech>
        <Measures><Flammability>%s</Flammability></Measures>
        <Groups><li>Group%d</li></Groups>
        <Comps>
          <li Class="Rot"><Days>%s</Days><Destroys>true</Destroys></li>
        </Comps>
      </ThingDef>
    """
        .formatted(
            number,
            i,
            i < 2 ? "AnyThing" : "Base" + number + "_" + (i - 2),
            oneOf(List.of("Neolithic", "Medieval", "Industrial")),
            amount(),
            random.nextInt(GROUPS),
            amount());
  }

  private String thing(String id) {
    StringBuilder tools = new StringBuilder();
    for (int i = random.nextInt(3); i >= 0; i--) {
      tools.append(
          """
                <li>
                  <Label>%s</Label>
                  <Power>%s</Power>
                  <Cooldown>%s</Cooldown>
                  <Capacities><li>%s</li></Capacities>
                </li>
          """
              .formatted(i == 0 ? "handle" : words(1), amount(), amount(), words(1)));
    }
    return """
      <ThingDef Id="%s" ParentName="Base%d_%d">
        <Label>%s</Label>
        <Description>%s</Description>
        <Graphic>
          <Texture>Things/Mod%d/%s</Texture>
          <Size>%s</Size>
        </Graphic>
        <Measures>
          <Mass>%s</Mass>
          <Value>%s</Value>
          <HitPoints>%d</HitPoints>
        </Measures>
        <Groups><li>Group%d</li></Groups>
        <Tools>
    %s    </Tools>
      </ThingDef>
    """
        .formatted(
            id,
            number,
            random.nextInt(PARENTS),
            words(2),
            words(25),
            number,
            id,
            amount(),
            amount(),
            amount(),
            random.nextInt(500),
            random.nextInt(GROUPS),
            tools);
  }

  private String recipe(int i) {
    return """
      <RecipeDef Id="Make%d">
        <Label>%s</Label>
        <Description>%s</Description>
        <Work>%s</Work>
        <Ingredients>
          <li><Thing>%s</Thing><Count>%d</Count></li>
          <li><Thing>%s</Thing><Count>2</Count></li>
        </Ingredients>
        <Product>Thing%d</Product>
      </RecipeDef>
    """
        .formatted(i, words(3), words(10), amount(), target(), 1 + random.nextInt(50), target(), i);
  }

  List<String> operations() {
    List<String> operations = new ArrayList<>();
    for (int i = 0; i < OPERATIONS; i++) {
      operations.add(operation(i));
    }
    return operations;
  }

  private String operation(int i) {
    int share = random.nextInt(200);
    if (share < 2) {
      return edit("Add", "Defs", thing("Added" + i));
    } else if (share < 12) {
      String parent =
          "Base" + owner().substring("author.mod".length()) + "_" + random.nextInt(PARENTS);
      return edit(
          "Add",
          "Defs/ThingDef[@" + (share < 10 ? "Name" : "ParentName") + "=\"" + parent + "\"]/Groups",
          "<li>Group1</li>");
    }
    StringBuilder def =
        new StringBuilder(
            oneOf(List.of("Defs", "/Defs", "*")) + "/ThingDef[@Id=\"" + target() + "\"");
    for (int more = share < 28 ? 1 + random.nextInt(5) : 0; more > 0; more--) {
      def.append(" or @Id=\"").append(target()).append('"');
    }
    def.append(']');
    String power = "<Power>" + amount() + "</Power>";
    if (share == 199) {
      return edit("Replace", def + "/Tools/li[position() = last()]/Power", power);
    }
    return switch (random.nextInt(8)) {
      case 0, 1 -> edit("Replace", def + "/Measures/Mass", "<Mass>" + amount() + "</Mass>");
      case 2 -> edit("Replace", def + "/Tools/li[Label=\"handle\"]/Power", power);
      case 3 -> edit("Replace", def + "/Description/text()", words(20));
      case 4, 6 -> edit("Add", def + "/Groups", "<li>Group" + random.nextInt(GROUPS) + "</li>");
      case 5 -> edit("Insert", def + "/Tools/li[1]", "<li><Label>point</Label>" + power + "</li>");
      default ->
          """
            <Operation Class="PatchOperationConditional">
              <xpath>%s/Comps</xpath>
              <nomatch Class="PatchOperationAdd">
                <xpath>%s</xpath>
                <value><Comps><li Class="Glower" Radius="%s"><Colour>amber</Colour></li></Comps></value>
              </nomatch>
            </Operation>
          """
              .formatted(def, def, amount());
    };
  }

  private static String edit(String kind, String xpath, String value) {
    return """
      <Operation Class="PatchOperation%s">
        <xpath>%s</xpath>
        <value>%s</value>
      </Operation>
    """
        .formatted(kind, xpath, value);
  }

  private String owner() {
    return needs.isEmpty() ? id(number) : oneOf(needs);
  }

  private String target() {
    return owner() + ".Thing" + random.nextInt(THINGS);
  }

  private String amount() {
    return Double.toString((1 + random.nextInt(2000)) / 10.0);
  }

  private String words(int count) {
    return String.join(" ", random.ints(count, 0, WORDS.size()).mapToObj(WORDS::get).toList());
  }

  private String oneOf(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
