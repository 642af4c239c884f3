package dev.defsmith.defs.entity;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.World;
import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.Problems;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names one def of a character, an item or a feat, and makes one of it. */
public abstract class EntityChoice implements Checked {
  @DefDoc("The kind of character.")
  @XmlAttribute
  private @Nullable DefRef<CharaDef> chara;

  @DefDoc("The kind of item.")
  @XmlAttribute
  private @Nullable DefRef<ItemDef> item;

  @DefDoc("The kind of feat.")
  @XmlAttribute
  private @Nullable DefRef<FeatDef> feat;

  @DefDoc("How many items.")
  @DefBounds(min = 1)
  @XmlAttribute
  private int count = 1;

  @Override
  public void check(Problems problems) {
    if (Stream.of(chara, item, feat).filter(Objects::nonNull).count() != 1) {
      problems.error(
          "", getClass().getSimpleName() + " needs exactly one of Chara, Item and Feat", "");
    } else if (count > 1 && item == null) {
      problems.error("count", "only items come in stacks", "");
    }
  }

  protected final Holder create(World world) {
    if (item == null) {
      return chara != null ? world.create(chara.get()) : world.create(requireNonNull(feat).get());
    }
    Item stack = world.create(item.get());
    stack.setCount(count);
    return stack;
  }
}
