package dev.defsmith.core.xml;

/** What the XML stages must know of the classes behind the names. */
public interface Vocabulary {
  /** Takes each name as written, for a load that has no classes. */
  Vocabulary NONE =
      new Vocabulary() {
        @Override
        public String defType(Element def) {
          return def.name();
        }

        @Override
        public String className(Attribute classAttribute) {
          return classAttribute.text();
        }

        @Override
        public boolean isUnique(Attribute classAttribute) {
          return false;
        }
      };

  /** The full name of a def's type, or the name as written if it is unknown. */
  String defType(Element def);

  /** The full name of the class that a {@code Class} names, or the name as written. */
  String className(Attribute classAttribute);

  /** Whether a list can hold that class only once, which makes the class the item's key. */
  boolean isUnique(Attribute classAttribute);

  /** Whether a field of that name can be a map with the def among its keys. This is costly. */
  default boolean canBeKey(Element def, String field) {
    return false;
  }
}
