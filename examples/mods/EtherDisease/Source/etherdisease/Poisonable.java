package etherdisease;

import dev.defsmith.schemas.ExtendedData;
import jakarta.xml.bind.annotation.XmlAttribute;

/** This mod's own data on an item's def: whether poisoned hands can spoil it. */
public record Poisonable(@XmlAttribute boolean value) implements ExtendedData {}
