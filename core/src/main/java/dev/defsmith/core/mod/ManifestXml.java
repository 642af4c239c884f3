package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.xml.Element;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlTransient;
import jakarta.xml.bind.annotation.XmlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What JAXB fills from the three manifests. The shapes are those of {@code manifests.xsd}. */
final class ManifestXml {
  private ManifestXml() {}

  /** Knows the element that it was read from. */
  @XmlTransient
  abstract static class Located {
    @Nullable Element source;

    Element element() {
      return Objects.requireNonNull(source);
    }

    Origin origin() {
      return element().origin();
    }
  }

  static final class Value extends Located {
    @XmlValue String text = "";

    /** Without an attribute, JAXB reads this class as plain text and tells no listener of it. */
    @XmlAttribute(name = "IgnoreIfNoMatchingField")
    @Nullable String lenient;

    String stripped() {
      return text.strip();
    }
  }

  static final class Values extends Located {
    @XmlElement List<Value> li = new ArrayList<>();
  }

  static final class ValuesByVersion extends Located {
    @XmlElement List<Values> values = new ArrayList<>();
  }

  static final class Dependency extends Located {
    @XmlElement Value packageId = new Value();
    @XmlElement @Nullable Value version;
    @XmlElement Value optional = new Value();
    @XmlElement Value displayName = new Value();
    @XmlElement Value downloadUrl = new Value();
    @XmlElement Value steamWorkshopUrl = new Value();
    @XmlElement Values alternativePackageIds = new Values();
  }

  static final class Dependencies extends Located {
    @XmlElement List<Dependency> li = new ArrayList<>();
  }

  static final class DependenciesByVersion extends Located {
    @XmlElement List<Dependencies> dependencies = new ArrayList<>();
  }

  @XmlRootElement(name = "ModMetaData")
  static final class About extends Located {
    /** Fields for people and launchers, which may hold anything. */
    static final List<String> UNUSED =
        List.of(
            "shortName",
            "author",
            "authors",
            "description",
            "descriptionsByVersion",
            "url",
            "modIconPath",
            "steamAppId");

    @XmlElement @Nullable Value packageId;
    @XmlElement Value name = new Value();
    @XmlElement Value modVersion = new Value();
    @XmlElement Values supportedVersions = new Values();
    @XmlElement Dependencies modDependencies = new Dependencies();
    @XmlElement Values loadAfter = new Values();
    @XmlElement Values loadBefore = new Values();
    @XmlElement Values forceLoadAfter = new Values();
    @XmlElement Values forceLoadBefore = new Values();
    @XmlElement Values incompatibleWith = new Values();
    @XmlElement DependenciesByVersion modDependenciesByVersion = new DependenciesByVersion();
    @XmlElement ValuesByVersion loadAfterByVersion = new ValuesByVersion();
    @XmlElement ValuesByVersion loadBeforeByVersion = new ValuesByVersion();
    @XmlElement ValuesByVersion incompatibleWithByVersion = new ValuesByVersion();
  }

  static final class LoadFolder extends Located {
    static final List<String> CONDITIONS =
        List.of("IfModActive", "IfModActiveAll", "IfModNotActive");

    @XmlValue String path = "";

    @XmlAttribute(name = "IfModActive")
    @Nullable String ifAny;

    @XmlAttribute(name = "IfModActiveAll")
    @Nullable String ifAll;

    @XmlAttribute(name = "IfModNotActive")
    @Nullable String ifNone;
  }

  static final class Folders extends Located {
    @XmlElement List<LoadFolder> li = new ArrayList<>();
  }

  @XmlRootElement(name = "loadFolders")
  static final class FoldersByVersion extends Located {
    @XmlElement(name = "default")
    List<Folders> blocks = new ArrayList<>();
  }

  @XmlRootElement(name = "ModsConfigData")
  static final class ModsConfigData extends Located {
    static final List<String> UNUSED = List.of("version", "knownExpansions");

    @XmlElement @Nullable Values activeMods;
  }
}
