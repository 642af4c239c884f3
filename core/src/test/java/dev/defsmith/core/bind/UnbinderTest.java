package dev.defsmith.core.bind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.bind.Game.Amount;
import dev.defsmith.core.bind.Game.Color;
import dev.defsmith.core.bind.Game.CompositeEffect;
import dev.defsmith.core.bind.Game.Cover;
import dev.defsmith.core.bind.Game.Effect;
import dev.defsmith.core.bind.Game.Line;
import dev.defsmith.core.bind.Game.MagicEffect;
import dev.defsmith.core.bind.Game.SampleDef;
import dev.defsmith.core.bind.Game.Shine;
import dev.defsmith.core.bind.Game.StatDef;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.xml.XmlWriter;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.FloatRange;
import dev.defsmith.schemas.IntRange;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class UnbinderTest {
  private static final String STATS = "<StatDef Id='Luck'/>";
  private static final List<String> TEXTS =
      List.of("", "li", "Key", "a b", "<&\"'>", "]]>", "1st", "x\ny\tz", "Tränke", "日本", "a.b");

  private final Load load = Load.of(STATS);
  private final Unbinder unbinder = new Unbinder(load.types, new Source("A", "save"));

  @Property(seed = "1", tries = 150)
  void whatIsWrittenPassesTheXsdAndBindsToAnEqualObject(@ForAll long seed) {
    SampleDef def = sample(new Random(seed));

    String xml = XmlWriter.toXml(unbinder.toXml("SampleDef", SampleDef.class, def));

    Defs read = new Load(load.types, Map.of("A", STATS + xml)).defs();
    assertThat(read.get(SampleDef.class, "A.S")).isEqualTo(def);
  }

  record Tally(@DefDefault("3") Optional<Integer> left, String label, double share) {}

  @Test
  void aValueThatWouldComeBackChangedIsRefused() {
    for (Tally tally :
        List.of(
            new Tally(Optional.empty(), "", 0),
            new Tally(Optional.of(1), " padded", 0),
            new Tally(Optional.of(1), "", Double.NaN))) {
      assertThatThrownBy(() -> unbinder.toXml("Tally", Tally.class, tally))
          .isInstanceOf(IllegalArgumentException.class);
    }
    assertThatThrownBy(() -> unbinder.toXml("Effect", Effect.class, new Effect() {}))
        .hasMessageEndingWith("is no class that XML can name here");
  }

  private SampleDef sample(Random random) {
    Supplier<String> text = () -> TEXTS.get(random.nextInt(TEXTS.size()));
    Supplier<Cover> cover = () -> List.of(Cover.values()).get(random.nextInt(3));
    int low = random.nextInt();
    return new SampleDef(
        new DefHeader(
            "A.S", some(random, text), random.nextBoolean() ? List.of() : List.of(new Shine(low))),
        random.nextBoolean(),
        (byte) random.nextInt(),
        random.nextInt(),
        random.nextLong(),
        random.nextInt(9) == 0 ? Float.POSITIVE_INFINITY : random.nextFloat() * 1e20f,
        random.nextDouble(),
        (char) ('!' + random.nextInt(90)),
        some(random, text).stream().findFirst(),
        random.nextBoolean() ? OptionalInt.empty() : OptionalInt.of(low),
        cover.get(),
        new IntRange(low / 2, low / 2 + random.nextInt(3)),
        new FloatRange(-random.nextDouble() / 1e9, random.nextDouble()),
        some(random, cover),
        some(random, () -> some(random, random::nextInt)),
        map(some(random, cover), random::nextInt),
        map(some(random, text), () -> effect(random, 3)),
        some(random, () -> new Color(random.nextInt())),
        random.nextBoolean() ? Optional.empty() : Optional.of(new Line<>(low, 1)),
        new Amount(random.nextGaussian(), random.nextBoolean() ? null : text.get()),
        0);
  }

  private Effect effect(Random random, int depth) {
    return depth == 0 || random.nextBoolean()
        ? new MagicEffect(load.defs().ref(StatDef.class, "A.Luck"), random.nextFloat())
        : new CompositeEffect(some(random, () -> effect(random, depth - 1)));
  }

  private static <T> List<T> some(Random random, Supplier<T> item) {
    return Stream.generate(item).limit(random.nextInt(4)).toList();
  }

  private static <K, V> Map<K, V> map(List<K> keys, Supplier<V> value) {
    return keys.stream().distinct().collect(Collectors.toMap(key -> key, key -> value.get()));
  }
}
