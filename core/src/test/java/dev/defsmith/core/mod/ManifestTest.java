package dev.defsmith.core.mod;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManifestTest extends OnDisk {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <loadAfter>B</loadAfter> | 2:1: error[invalid-manifest]: <loadAfter> holds elements, not text | write <li>B</li> inside it
          <modDependencies><li>B</li></modDependencies> | 2:18: error[invalid-manifest]: <li> holds elements, not text | write <packageId>B</packageId> inside it
          <modDependencies><li/></modDependencies> | 2:18: error[invalid-manifest]: this dependency has no <packageId> | ``
          <name><b>A</b></name> | 2:1: error[invalid-manifest]: <name> holds only text, not elements | ``
          <loadAftre/> | 2:1: warning[manifest-field]: <ModMetaData> has no field <loadAftre>, so it is ignored | did you mean <loadAfter>?
          <version>1</version> | 2:1: warning[manifest-field]: <ModMetaData> has no field <version>, so it is ignored | did you mean <modVersion>?
          <name/><name/> | 2:1: warning[manifest-field]: <name> is ignored here | ``
          <loadAfterByVersion><li/></loadAfterByVersion> | 2:21: error[invalid-manifest]: <li> names no version of the game | put the items in a block such as <v1.0>
          <supportedVersions><li>1,5</li></supportedVersions> | 2:20: error[invalid-version]: '1,5' is not a range of versions | write it like
          """)
  void aFaultNamesItsPlaceAndFix(String fields, String line, String help) {
    about("A", fields);
    discover();
    assertThat(faults).map(this::shorten).containsExactly("A/About/About.xml:" + line);
    assertThat(faults.get(0).help()).startsWith(help);
    assertThat(faults.get(0).origin().mod()).isEqualTo("A");
  }

  @Test
  void badValuesAreRefused() {
    about("My Mod", needs("B", "<optional>yes</optional>"));
    about("B", "");
    discover();
    assertThat(faults)
        .extracting(Diagnostic::message)
        .containsExactly(
            "'My Mod' cannot be a mod's id", "<optional> must be true or false, not 'yes'");
  }

  @Test
  void caseBlanksAndFieldsForPeopleDoNoHarm() {
    write(
        "mods/X/About/About.xml",
        """
        <ModMetaData xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="a.xsd">
          <PackageId> ann.Alchemy </PackageId>
          <name><![CDATA[Ann & Co]]></name>
          <modVersion IgnoreIfNoMatchingField="True">1.<!-- soon 3 -->2</modVersion>
          <description>Very <b>bold</b></description>
          <launcherColour IgnoreIfNoMatchingField="True">red</launcherColour>
        </ModMetaData>""");
    assertThat(discover()).containsExactly("ann.Alchemy");
    assertThat(mod("ann.alchemy"))
        .extracting(Mod::name, Mod::version)
        .containsExactly("Ann & Co", "1.2");
    assertThat(faults).isEmpty();
  }

  @Test
  void aMalformedManifestIsOneErrorAndKeepsItsIds() {
    write(
        "mods/X/About/About.xml",
        "<ModMetaData>" + needs("C", "") + "<packageId>A</packageId><name>R&D</name>");
    about("B", needs("A", ""));
    about("C", "");
    assertThat(discover()).containsExactly("C", "A", "B");
    assertThat(faults).singleElement().extracting(fault -> fault.origin().mod()).isEqualTo("A");
  }

  @Test
  void aLaterRunRepeatsTheFaultsOfAManifestUntilItIsEdited() {
    Discovery search = new Discovery(List.of(dir.resolve("mods")), null, null, null, dialect);
    Manifests manifests = new Manifests(dialect);
    List<Integer> faultCounts = new ArrayList<>();

    for (String tag : List.of("nmae", "nmae", "name")) {
      about("A", "<" + tag + ">Ale</" + tag + ">");
      Diagnostics out = new Diagnostics();
      mods = search.run(Set.of(), manifests, out);
      faultCounts.add(out.list().size());
    }

    assertThat(faultCounts).containsExactly(1, 1, 0);
    assertThat(mod("A").name()).isEqualTo("Ale");
  }
}
