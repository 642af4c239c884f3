package dev.defsmith.benchmarks.load;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlElements;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlSeeAlso;
import jakarta.xml.bind.annotation.XmlType;
import java.util.ArrayList;
import java.util.List;

/** {@link Things} as JAXB can bind them. References stay strings, so the baseline checks none. */
@XmlRootElement(name = "Defs")
@XmlSeeAlso({PlainThings.Glower.class, PlainThings.Rot.class})
public final class PlainThings {
  @XmlElements({
    @XmlElement(name = "ThingDef", type = Thing.class),
    @XmlElement(name = "RecipeDef", type = Recipe.class),
    @XmlElement(name = "GroupDef", type = Group.class),
    @XmlElement(name = "MeasureDef", type = Measure.class)
  })
  final List<Object> defs = new ArrayList<>();

  static final class Group {
    @XmlAttribute(name = "Id")
    String id = "";
  }

  static final class Measure {
    @XmlAttribute(name = "Id")
    String id = "";
  }

  @XmlType(propOrder = {})
  static final class Thing {
    @XmlAttribute(name = "Id")
    String id = "";

    @XmlElement(name = "Label", required = true)
    String label = "";

    @XmlElement(name = "Description")
    String description = "";

    @XmlElement(name = "Graphic")
    Graphic graphic = new Graphic();

    @XmlElement(name = "Tech")
    String tech = "";

    @XmlElement(name = "StackLimit")
    int stackLimit;

    @XmlElement(name = "Tradeable")
    boolean tradeable;

    @XmlElement(name = "Measures")
    Measures measures = new Measures();

    @XmlElementWrapper(name = "Groups")
    @XmlElement(name = "li")
    final List<String> groups = new ArrayList<>();

    @XmlElementWrapper(name = "Tools")
    @XmlElement(name = "li")
    final List<Tool> tools = new ArrayList<>();

    @XmlElementWrapper(name = "Comps")
    @XmlElement(name = "li")
    final List<Object> comps = new ArrayList<>();
  }

  @XmlType(propOrder = {})
  static final class Recipe {
    @XmlAttribute(name = "Id")
    String id = "";

    @XmlElement(name = "Label", required = true)
    String label = "";

    @XmlElement(name = "Description")
    String description = "";

    @XmlElement(name = "Work")
    double work;

    @XmlElementWrapper(name = "Ingredients")
    @XmlElement(name = "li")
    final List<Ingredient> ingredients = new ArrayList<>();

    @XmlElement(name = "Product", required = true)
    String product = "";
  }

  @XmlType(propOrder = {})
  static final class Graphic {
    @XmlElement(name = "Texture")
    String texture = "";

    @XmlElement(name = "Shader")
    String shader = "";

    @XmlElement(name = "Size")
    double size;
  }

  @XmlType(propOrder = {})
  static final class Measures {
    @XmlElement(name = "Mass")
    double mass;

    @XmlElement(name = "Value")
    double value;

    @XmlElement(name = "HitPoints")
    double hitPoints;

    @XmlElement(name = "Beauty")
    double beauty;

    @XmlElement(name = "Flammability")
    double flammability;
  }

  @XmlType(propOrder = {})
  static final class Tool {
    @XmlElement(name = "Label")
    String label = "";

    @XmlElement(name = "Power")
    double power;

    @XmlElement(name = "Cooldown")
    Double cooldown = 0.0;

    @XmlElementWrapper(name = "Capacities")
    @XmlElement(name = "li")
    final List<String> capacities = new ArrayList<>();
  }

  @XmlType(propOrder = {})
  static final class Ingredient {
    @XmlElement(name = "Thing")
    String thing = "";

    @XmlElement(name = "Count")
    int count;
  }

  @XmlType(
      name = "Glower",
      propOrder = {})
  static final class Glower {
    @XmlAttribute(name = "Radius")
    double radius;

    @XmlElement(name = "Colour")
    String colour = "";
  }

  @XmlType(
      name = "Rot",
      propOrder = {})
  static final class Rot {
    @XmlElement(name = "Days")
    double days;

    @XmlElement(name = "Destroys")
    boolean destroys;
  }
}
