package dev.defsmith.integration;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import org.junit.jupiter.api.Test;

class PackagesTest {
  @Test
  void noPackagesFormACycle() {
    assertThat(Checkout.classes().stream().map(JavaClass::getPackageName).distinct())
        .contains("dev.defsmith.schemas", "dev.defsmith.core", "dev.defsmith.tools", "putits");

    slices().matching("(**)").should().beFreeOfCycles().check(Checkout.classes());
  }

  @Test
  void noStageKnowsTheLoaderThatRunsIt() {
    noClasses()
        .that()
        .resideInAPackage("dev.defsmith.core.*..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.defsmith.core")
        .check(Checkout.classes());
  }
}
