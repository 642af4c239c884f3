package dev.defsmith.defs.entity;

import dev.defsmith.core.link.Link;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import java.util.List;
import java.util.stream.Stream;

/** A kind of item. Items have no subclasses: aspects give them their behaviour. */
@DefDoc(
    "A kind of item. Its own held effects and handlers act on the item; those of an EquipmentAspect act on its wearer.")
public final class ItemDef extends EntityDef<Item> {
  @DefDoc("The categories that it belongs to.")
  private List<DefRef<TagDef>> categories = List.of();

  private transient List<DefRef<TagDef>> allTags = List.of();

  public List<DefRef<TagDef>> categories() {
    return categories;
  }

  /** Its tags and its categories. */
  @Override
  public List<DefRef<TagDef>> tags() {
    return allTags;
  }

  @Override
  public void link(Link link) {
    allTags =
        super.tags().isEmpty()
            ? categories
            : Stream.concat(super.tags().stream(), categories.stream()).toList();
    super.link(link);
  }

  @Override
  protected Class<Item> plainClass() {
    return Item.class;
  }

  @Override
  protected Item instantiatePlain() {
    return new Item(this);
  }
}
