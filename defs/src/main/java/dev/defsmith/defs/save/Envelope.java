package dev.defsmith.defs.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Marshaller;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlElementWrapper;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

/** What a save says about itself, as JAXB writes it. */
@XmlRootElement(name = "Save")
@XmlType(propOrder = {"format", "checksum", "mods"})
final class Envelope {
  private static final JAXBContext CONTEXT = context();

  static final class Entry {
    @XmlAttribute(name = "Id")
    String id = "";

    @XmlAttribute(name = "Name")
    String name = "";

    @XmlAttribute(name = "Version")
    String version = "";
  }

  @XmlAttribute(name = "Format")
  int format;

  @XmlAttribute(name = "Checksum")
  String checksum = "";

  @XmlElementWrapper(name = "Mods")
  @XmlElement(name = "Mod")
  private final List<Entry> mods = new ArrayList<>();

  /** A whole document, with the XML of a world inside. */
  static byte[] around(int format, List<SavedMod> mods, String checksum, byte[] world) {
    Envelope envelope = new Envelope();
    envelope.format = format;
    envelope.checksum = checksum;
    for (SavedMod mod : mods) {
      Entry entry = new Entry();
      entry.id = Escapes.escape(mod.id());
      entry.name = Escapes.escape(mod.name());
      entry.version = Escapes.escape(mod.version());
      envelope.mods.add(entry);
    }
    StringWriter xml = new StringWriter();
    try {
      Marshaller marshaller = CONTEXT.createMarshaller();
      marshaller.setProperty(Marshaller.JAXB_FORMATTED_OUTPUT, true);
      marshaller.marshal(envelope, xml);
    } catch (JAXBException e) {
      throw new IllegalStateException(e);
    }
    String head = xml.getBuffer().substring(0, xml.getBuffer().lastIndexOf("\n</Save>"));
    return Bytes.concat(head.getBytes(UTF_8), world, "\n</Save>\n".getBytes(UTF_8));
  }

  private static JAXBContext context() {
    try {
      return JAXBContext.newInstance(Envelope.class);
    } catch (JAXBException e) {
      throw new IllegalStateException(e);
    }
  }
}
