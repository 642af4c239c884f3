package dev.defsmith.core.validate;

import dev.defsmith.core.type.Types;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.export.Catalog;
import dev.defsmith.schemas.export.StrictXsd;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;

/** The strict XSD for just the classes that some content uses, compiled. Safe for threads. */
public final class DefSchema {
  /** Every def and lone text is fed under this name, which is open to any {@code xsi:type}. */
  static final String DEF = "Def";

  final Types types;
  final StrictXsd xsd;
  private final Set<ObjectType> classes;
  private final Schema schema;

  private DefSchema(Types types, Set<ObjectType> classes) {
    this.types = types;
    this.classes = Set.copyOf(classes);
    this.xsd = StrictXsd.open(new Used());
    try {
      SchemaFactory factory = SchemaFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/validation/schema-full-checking", false);
      this.schema = factory.newSchema(new StreamSource(new StringReader(xsd.text())));
    } catch (SAXException e) {
      throw new IllegalStateException("the generated XSD is not valid", e);
    }
  }

  /** One that covers the samples: the earlier one if it does, or else one for its classes too. */
  public static DefSchema covering(
      List<Samples> samples, Types types, @Nullable DefSchema earlier) {
    Set<ObjectType> classes = new HashSet<>(earlier == null ? Set.of() : earlier.classes);
    samples.forEach(some -> classes.addAll(some.classes));
    return earlier != null && classes.size() == earlier.classes.size()
        ? earlier
        : new DefSchema(types, classes);
  }

  Feed newFeed() {
    try {
      return new Feed(schema);
    } catch (SAXException e) {
      throw new IllegalStateException(e);
    }
  }

  private final class Used implements Catalog {
    @Override
    public Map<String, Nested> defTypes() {
      return Map.of(DEF, types.shape(Def.class));
    }

    @Override
    public List<ObjectType> choices(Nested place) {
      List<ObjectType> fitting = new ArrayList<>();
      for (ObjectType type : classes) {
        if (type.equals(place.fit(type.raw()))) {
          fitting.add(type);
        }
      }
      return fitting;
    }

    @Override
    public String fullName(ObjectType type) {
      return type.name();
    }
  }
}
