package dev.referent.cli.internal;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.*;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.referent.cli.internal.resolve.ConvertCommand;
import dev.referent.cli.internal.score.EvaluateCommand;
import dev.referent.cli.internal.train.PrepareCommand;
import dev.referent.internal.Workbench;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the arrows of docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.referent");

  @Test
  void modulesUseOnlyWhatTheyAreMeantTo() {
    Architectures.LayeredArchitecture modules =
        Architectures.layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .layer("resolver")
            .definedBy("dev.referent", "dev.referent.internal..");
    for (String module :
        List.of(
            "core",
            "learning",
            "english",
            "chinese",
            "decoder",
            "mentions",
            "pairwise",
            "clustering",
            "languages",
            "neural",
            "structure",
            "rewriting",
            "linking",
            "tasks",
            "server",
            "formats",
            "evaluation",
            "cli")) {
      modules = modules.layer(module).definedBy("dev.referent." + module + "..");
    }
    modules
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .whereLayer("learning")
        .mayOnlyAccessLayers("core")
        .whereLayer("english")
        .mayOnlyAccessLayers("core", "learning", "languages")
        .whereLayer("pairwise")
        .mayOnlyAccessLayers("core", "learning", "languages", "mentions", "decoder", "structure")
        .whereLayer("chinese")
        .mayOnlyAccessLayers("core", "learning", "languages")
        .whereLayer("mentions")
        .mayOnlyAccessLayers("core", "learning", "structure")
        .whereLayer("clustering")
        .mayOnlyAccessLayers("core", "languages", "chinese", "mentions", "decoder", "structure")
        .whereLayer("formats")
        .mayOnlyAccessLayers("core")
        .whereLayer("evaluation")
        .mayOnlyAccessLayers("core", "formats", "languages")
        .whereLayer("languages")
        .mayOnlyAccessLayers("core", "learning")
        .whereLayer("decoder")
        .mayOnlyAccessLayers("core", "learning")
        .whereLayer("neural")
        .mayOnlyAccessLayers("core", "learning", "languages", "decoder")
        .whereLayer("structure")
        .mayOnlyAccessLayers("core")
        .whereLayer("rewriting")
        .mayOnlyAccessLayers("core", "learning", "languages")
        .whereLayer("linking")
        .mayOnlyAccessLayers("core", "learning", "languages")
        .whereLayer("resolver")
        .mayOnlyAccessLayers("core", "languages", "structure", "rewriting", "linking", "decoder")
        .whereLayer("tasks")
        .mayOnlyAccessLayers("core", "resolver", "formats")
        .whereLayer("server")
        .mayOnlyAccessLayers("core", "resolver", "formats", "tasks")
        .whereLayer("cli")
        .mayOnlyAccessLayers("core", "resolver", "formats", "evaluation", "tasks", "server")
        .check(CLASSES);
  }

  @Test
  void frontEndsUseThePublicResolver() {
    noClasses()
        .that()
        .resideInAnyPackage("..tasks..", "..server..", "..cli..")
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.referent.internal..").and(not(belongToAnyOf(Workbench.class))))
        .check(CLASSES);
    noClasses()
        .that()
        .resideInAnyPackage("..tasks..", "..server..", "..cli..")
        .and()
        .resideOutsideOfPackage("..cli.internal.train..")
        .and()
        .doNotBelongToAnyOf(EvaluateCommand.class, ConvertCommand.class)
        .should()
        .dependOnClassesThat()
        .areAssignableTo(Workbench.class)
        .check(CLASSES);
  }

  @Test
  void onlyTheNeuralTrainersExportSeesAnAnalysis() {
    noClasses()
        .that()
        .resideInAnyPackage("..tasks..", "..cli..")
        .and()
        .doNotBelongToAnyOf(PrepareCommand.class)
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..core.internal.analysis..")
        .check(CLASSES);
  }

  @Test
  void thePublicSurfaceIsDeliberate() {
    assertThat(
            CLASSES.stream()
                .filter(
                    type ->
                        type.getModifiers().contains(JavaModifier.PUBLIC)
                            && !type.getPackageName().contains(".internal"))
                .map(JavaClass::getSimpleName))
        .containsExactlyInAnyOrder(
            "Resolver",
            "Linker",
            "LinkedEntity",
            "Appearance",
            "Quote",
            "Builder",
            "Options",
            "Document",
            "Span",
            "Turn",
            "Markup",
            "Message",
            "GivenMention",
            "Resolution",
            "Explanation",
            "Scale",
            "Rival",
            "Contribution",
            "Entity",
            "Mention",
            "DroppedSubject",
            "MentionKind",
            "EntityType",
            "Gender",
            "GrammaticalNumber",
            "KnownEntity",
            "Rewrite",
            "Edit",
            "Unresolved",
            "Candidate",
            "RewriteOptions",
            "RewriteStyle",
            "Setting",
            "SettingException",
            "ReferentException");
  }

  @Test
  void featuresCannotSeeGoldLabels() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..pairwise.internal.features..",
            "..english..",
            "..chinese..",
            "..clustering.internal.metric..",
            "..clustering.internal.context..",
            "..decoder..",
            "..neural..",
            "..rewriting..",
            "..linking..",
            "..core.internal.analysis..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.(labels\\..*|GoldLabels)")
        .check(CLASSES);
  }

  @Test
  void nothingOpensAConnectionOrDeserializes() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.net\\.(?!URLDecoder|InetAddress|UnknownHostException).*|java\\.io\\.Object(In|Out)putStream")
        .check(CLASSES);
  }

  @Test
  void librariesDoNotPrint() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..cli..")
        .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
        .check(CLASSES);
  }
}
