package dev.defsmith.core.validate;

import dev.defsmith.core.type.Types;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.export.Catalog;
import dev.defsmith.schemas.export.StrictXsd;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.xml.sax.SAXException;

/** The strict XSD for just the classes that some content uses, compiled. Safe for threads. */
public final class DefSchema {
  /** Every def is fed under this name, with its class as its {@code xsi:type}. */
  static final String DEF = "Def";

  private final Set<ObjectType> classes;
  private final StrictXsd xsd;
  private final Schema schema;
  private final Types types;

  public DefSchema(Types types, Set<ObjectType> classes) {
    this.types = types;
    this.classes = Set.copyOf(classes);
    this.xsd = new StrictXsd(new Used());
    try {
      SchemaFactory factory = SchemaFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/validation/schema-full-checking", false);
      this.schema = factory.newSchema(new StreamSource(new StringReader(xsd.text())));
    } catch (SAXException e) {
      throw new IllegalStateException("the generated XSD is not valid", e);
    }
  }

  public Set<ObjectType> classes() {
    return classes;
  }

  /** A validator for one thread. */
  public DefValidator newValidator() {
    return new DefValidator(types, xsd, schema.newValidatorHandler());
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
