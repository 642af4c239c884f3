package dev.defsmith.tools.command;

import dev.defsmith.core.patch.OperationClass;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The XSD of patch files, for editors. A mod's own operation may have any class and fields, so the
 * built-in ones are offered and checked, and others pass.
 */
final class PatchSchema {
  private static final String TEMPLATE =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
        <xs:element name="Patch">
          <xs:complexType><xs:sequence>
            <xs:element name="Operation" type="Operation" minOccurs="0" maxOccurs="unbounded"/>
          </xs:sequence></xs:complexType>
        </xs:element>
        <xs:complexType name="Operation">
          <xs:sequence><xs:any processContents="lax" minOccurs="0" maxOccurs="unbounded"/></xs:sequence>
          <xs:attribute name="Class" use="required">
            <xs:simpleType><xs:union memberTypes="BuiltIn xs:token"/></xs:simpleType>
          </xs:attribute>
          <xs:attributeGroup ref="conditions"/>
        </xs:complexType>
        <xs:attributeGroup name="conditions">
          <xs:attribute name="MayRequire" type="xs:string"/>
          <xs:attribute name="MayRequireAnyOf" type="xs:string"/>
        </xs:attributeGroup>
        <xs:complexType name="Operations"><xs:sequence>
          <xs:element name="li" type="Operation" minOccurs="0" maxOccurs="unbounded"/>
        </xs:sequence></xs:complexType>
        <xs:complexType name="Mods"><xs:sequence>
          <xs:element name="li" minOccurs="0" maxOccurs="unbounded"/>
        </xs:sequence></xs:complexType>
        <xs:complexType name="Anything" mixed="true">
          <xs:sequence><xs:any processContents="skip" minOccurs="0" maxOccurs="unbounded"/></xs:sequence>
          <xs:anyAttribute processContents="skip"/>
        </xs:complexType>
        <xs:element name="success" type="Success"/>
      """;

  private PatchSchema() {}

  static String text() {
    List<OperationClass> classes = Arrays.asList(OperationClass.values());
    return TEMPLATE
        + classes.stream()
            .flatMap(type -> type.fields().stream())
            .distinct()
            .map(field -> "  <xs:element name=\"" + field + "\" type=\"" + typeOf(field) + "\"/>\n")
            .collect(Collectors.joining())
        + choice("BuiltIn", classes.stream().map(OperationClass::className).toList())
        + choice("Success", List.of("Normal", "Invert", "Always", "Never"))
        + choice("Order", List.of("Append", "Prepend"))
        + "</xs:schema>\n";
  }

  private static String typeOf(String field) {
    return switch (field) {
      case "match", "nomatch" -> "Operation";
      case "operations" -> "Operations";
      case "mods" -> "Mods";
      case "order" -> "Order";
      case "value" -> "Anything";
      case "add", "multiply", "min", "max" -> "xs:double";
      default -> "xs:string";
    };
  }

  private static String choice(String name, List<String> values) {
    return values.stream()
        .map(value -> "    <xs:enumeration value=\"" + value + "\"/>\n")
        .collect(
            Collectors.joining(
                "",
                "  <xs:simpleType name=\"" + name + "\"><xs:restriction base=\"xs:token\">\n",
                "  </xs:restriction></xs:simpleType>\n"));
  }
}
