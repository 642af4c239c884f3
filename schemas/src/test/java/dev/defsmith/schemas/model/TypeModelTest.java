package dev.defsmith.schemas.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefPattern;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlValue;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypeModelTest {
  private record Origin() {}

  private final TypeModel model =
      new TypeModel(new TypeModel.Supplied(Origin.class, Void.class, Void.class));

  record NoHeader() implements Def {
    @Override
    public DefHeader header() {
      return null;
    }
  }

  record Named(DefHeader header, @XmlAttribute String name) implements Def {}

  record HoldsDef(Named other) {}

  record HoldsObject(Object any) {}

  record Twins(int size, @XmlElement(name = "Size") int other) {}

  record ObjectAttribute(@XmlAttribute Twins twins) {}

  record BoundText(@DefBounds(min = 1) String text) {}

  record NoValue(@DefBounds(min = 0.2, max = 0.8) int share) {}

  record Both(@DefRequired @DefDefault("1") int count) {}

  record JavaPattern(@DefPattern("(?i)a") String text) {}

  record ObjectKeys(Map<Twins, String> map) {}

  record TextAndElement(@XmlValue String text, int count) {}

  record PatternInCommas(@XmlAttribute @DefPattern("a") List<String> tags) {}

  record PatternOnKeys(@DefPattern("a") Map<String, Integer> map) {}

  static final class Constant {
    final int size = 3;
  }

  static final class NeedsArgument {
    NeedsArgument(int unused) {}
  }

  static final class Explodes {
    static final int NUMBER = Integer.parseInt("boom");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NoHeader        | is a def with no DefHeader field
          Named           | name is the attribute Name, which the loader reads itself
          HoldsDef        | other holds a def
          HoldsObject     | any has the type Object, which XML cannot fill
          Twins           | other is written <Size>, as is size
          ObjectAttribute | twins must be one text, but is a Twins
          BoundText       | text has @DefBounds but holds no number
          NoValue         | share has bounds that no value meets
          Both            | count is required and also has a default
          JavaPattern     | which is no XML Schema regular expression
          ObjectKeys      | map is a map whose keys are not text
          TextAndElement  | count cannot stand beside text
          PatternInCommas | cannot apply to items that share one text
          PatternOnKeys   | cannot apply to the keys of a map
          Constant        | size is final
          NeedsArgument   | has no constructor without parameters
          Explodes        | cannot be used: java.lang.NumberFormatException
          """)
  void aClassThatCannotBeBoundSaysWhy(String name, String problem) throws Exception {
    Class<?> type =
        Class.forName(getClass().getName() + "$" + name, false, getClass().getClassLoader());

    assertThat(model.nested(type).own().faults())
        .map(ClassFault::problem)
        .singleElement()
        .asString()
        .startsWith(type.getName())
        .contains(problem);
  }

  static class Box<T> {
    List<T> items;
    Origin origin;
  }

  static final class IntBox extends Box<Integer> {}

  @Test
  void aSubclassFixesTheTypeArgumentsOfInheritedFields() throws Throwable {
    ObjectType type = model.nested(IntBox.class).own();

    assertThat(type.element("Items").shape())
        .isEqualTo(new Shape.ListOf(new Whole(32, Integer.MIN_VALUE, Integer.MAX_VALUE), false));
    IntBox box = (IntBox) type.create(new Object[] {List.of(1)}, new Origin());
    assertThat(box.items).containsExactly(1);
    assertThat(box.origin).isNotNull();
  }
}
