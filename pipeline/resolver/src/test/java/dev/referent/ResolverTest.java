package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Explanation;
import dev.referent.core.KnownEntity;
import dev.referent.core.Mention;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.core.Setting;
import dev.referent.core.internal.model.ModelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResolverTest {
  private static final String TEXT = "Ines sang. She left.";
  private static final String CHINESE = "林小梅到了。她放下了她的包。";

  @TempDir Path folder;

  @Test
  void optionsHoldForOneCall() {
    try (Resolver resolver = fake().build()) {
      Options options = Options.defaults().withScheme("litbank").withThreshold(0.8);
      assertThat(call(resolver, options)).isEqualTo("litbank 0.8");
      assertThat(call(resolver, Options.defaults())).isEqualTo("gum -1.0");
    }
  }

  @Test
  void aCallMayOverrideTheResolversScheme() {
    Resolver resolver = fake().scheme("litbank").build();
    assertThat(call(resolver, Options.defaults())).isEqualTo("litbank -1.0");
    assertThat(call(resolver, Options.defaults().withScheme("gum"))).isEqualTo("gum -1.0");
  }

  @Test
  void anUnknownSettingNamesTheValidValues() {
    assertRefused(() -> fake().engine("sieve").build(), "sieve", "fake");
    assertRefused(() -> fake().language("fr").build(), "fr", "auto, en");
    assertRefused(() -> fake().scheme("ace").build(), "ace", "gum, litbank");
    assertRefused(() -> fake().maxChars(0).build(), "1 character or more");
    assertRefused(
        () -> fake().build().resolve(TEXT, Options.defaults().withScheme("ace")), "gum, litbank");
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.1, 1.1, Double.NaN})
  void aThresholdIsAProbability(double threshold) {
    assertRefused(() -> Options.defaults().withThreshold(threshold), "0 to 1");
  }

  @Test
  void aModelFixesEngineLanguageAndScheme() {
    Path model = write(FakeProvider.model("fake", "mine", "default"));
    Resolver resolver = Resolver.builder().model(model).build();
    assertThat(call(resolver, Options.defaults())).isEqualTo("mine -1.0");
    assertThat(fake().model(model).language("en").scheme("mine").build().resolve(TEXT))
        .isEqualTo(resolver.resolve(TEXT));
    assertRefused(() -> fake().model(model).engine("pairwise").build(), model.toString(), "fake");
    assertRefused(() -> fake().model(model).language("zh").build(), "valid value: en");
    assertRefused(() -> fake().model(model).scheme("gum").build(), "valid value: mine");
    assertRefused(() -> resolver.resolve(TEXT, Options.defaults().withScheme("gum")), "mine");
  }

  @Test
  void aModelOfThePaperRecipeKeepsSingletons() {
    Resolver resolver = fake().model(write(FakeProvider.model("fake", "gum", "paper"))).build();
    assertThat(resolver.resolve(TEXT).entities()).hasSize(1);
    assertThat(fake().build().resolve(TEXT).entities()).isEmpty();
  }

  @Test
  void aModelThatCannotBeUsedFailsAtBuildAndIsNamed() throws IOException {
    assertUnusable(folder.resolve("absent.model"), "no such model");
    assertUnusable(write(FakeProvider.model("sieve", "gum", "default")), "engine 'sieve'");
    Path model = write(FakeProvider.model("fake", "gum", "default", (byte) 1));
    assertUnusable(model, "cannot read");
    Files.write(model, Arrays.copyOf(Files.readAllBytes(model), 25));
    assertUnusable(model, "cut off");
  }

  @Test
  void aDocumentOverTheLimitIsRefusedAndTheNextIsServed() {
    Resolver resolver = fake().build();
    assertThatThrownBy(() -> resolver.resolve("a".repeat(5_000_001)))
        .isInstanceOf(ReferentException.class)
        .hasMessageContaining("5000000")
        .satisfies(failure -> assertThat(Setting.behind(failure)).contains(Setting.MAX_CHARS));
    assertThat(resolver.resolve(" ".repeat(5_000_000)).language()).isEqualTo("en");
  }

  @Test
  void theLimitCountsCodePoints() {
    assertThat(fake().maxChars(2).build().resolve("🙂🙂").entities()).isEmpty();
  }

  @Test
  void aBatchKeepsItsOrderAndNamesTheDocumentThatFails() {
    Resolver resolver = fake().maxChars(5).build();
    List<Document> documents = List.of(Document.of("She"), Document.of(""), Document.of("Hello"));
    assertThat(resolver.resolveAll(documents))
        .map(result -> result.document().text())
        .containsExactly("She", "", "Hello");
    assertThat(resolver.resolveAll(List.of())).isEmpty();
    assertThatThrownBy(() -> resolver.resolveAll(List.of(Document.of(""), Document.of(TEXT))))
        .hasMessageContainingAll("index 1", "limit of 5");
  }

  @Test
  void chineseReadAsEnglishGetsAWarning() {
    assertThat(fake().build().resolve(CHINESE).warnings().get(0)).contains("Chinese");
    assertThat(fake().language("en").build().resolve(CHINESE).warnings().get(0))
        .contains("Chinese");
  }

  @Test
  void anotherLanguageIsResolvedAsEnglishWithAWarning() {
    Resolution result = fake().build().resolve("Инес пела. Потом она ушла.");
    assertThat(result.language()).isEqualTo("en");
    assertThat(result.warnings()).hasSize(1);
    assertThat(result.warnings().get(0)).contains("does not seem to be in English");
  }

  @Test
  void aFailureCarriesItsSetting() {
    Path model = write(FakeProvider.model("fake", "gum", "default"));
    Map<Setting, ThrowingCallable> failures =
        Map.of(
            Setting.ENGINE, () -> fake().engine("sieve").build(),
            Setting.LANGUAGE, () -> fake().language("fr").build(),
            Setting.SCHEME, () -> fake().build().check(Options.defaults().withScheme("ace")),
            Setting.RECIPE, () -> fake().model(model).recipe("paper").build(),
            Setting.MODEL, () -> fake().recipe("paper").build(),
            Setting.RADIUS, () -> fake().build().check(Options.defaults().withRadius(1)),
            Setting.MIN_MENTIONS, () -> Options.defaults().withMinMentions(0),
            Setting.MAX_CHARS,
                () -> fake().maxChars(1).build().resolveAll(List.of(Document.of(TEXT))));
    failures.forEach(
        (setting, call) ->
            assertThatThrownBy(call)
                .hasMessageNotContaining("--")
                .satisfies(failure -> assertThat(Setting.behind(failure)).contains(setting)));
  }

  @Test
  void entitiesAreKeptByTypeAndSizeAndNumberedAfresh() {
    Resolver resolver = Resolver.builder().engine("pairwise").build();
    String text = "Lisbon is warm. Ines Varga sang, and she left.";
    Options all = Options.defaults().withMinMentions(1);
    assertThat(resolver.resolve(text, all).entities())
        .map(Entity::name)
        .startsWith("Lisbon", "Ines Varga");
    for (Options fewer :
        List.of(
            all.withTypes(Set.of(EntityType.PERSON)),
            all.withSingletons(true).withMinMentions(2))) {
      assertThat(resolver.resolve(text, fewer).entities())
          .map(entity -> entity.id() + " " + entity.name())
          .containsExactly("0 Ines Varga");
    }
  }

  @Test
  void aCallChoosesItsSizeAndAnUnknownOneIsRefused() {
    String text = "Ines met Tomas at the mill. She gave him her coat.";
    try (Resolver usual = Resolver.create();
        Resolver small = Resolver.builder().size("small").build()) {
      assertThat(usual.resolve(text, Options.defaults().withSize("small")).entities())
          .isEqualTo(small.resolve(text).entities())
          .isNotEqualTo(usual.resolve(text).entities());
      assertThat(small.resolve("林小梅到了。她笑了。").entities()).hasSize(1);
      assertThatThrownBy(() -> usual.check(Options.defaults().withSize("huge")))
          .hasMessageContaining("base, small");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"neural", "pairwise"})
  void explanationsAgreeWithTheEntitiesWhereKnownNamesOverruleTheEngine(String engine) {
    Options options =
        Options.defaults()
            .withSingletons(true)
            .withKnownEntities(List.of(KnownEntity.of("Ines Varga", "Nessa")));
    Document document = Document.of("Ines Varga met Tomas. Later Nessa sang, and he thanked her.");
    try (Resolver resolver = Resolver.builder().engine(engine).build()) {
      Resolution result = resolver.resolve(document, options);
      assertThat(result.explanations()).isEmpty();
      assertThat(result.entities())
          .filteredOn(entity -> entity.knownId().isPresent())
          .flatMap(Entity::aliases)
          .containsExactly("Nessa");
      assertThat(
              resolver.explain(document, options).stream()
                  .collect(Collectors.toMap(Explanation::mention, Explanation::antecedent)))
          .isEqualTo(
              result.entities().stream()
                  .flatMap(entity -> entity.mentions().stream())
                  .collect(Collectors.toMap(Mention::span, Mention::antecedent)));
    }
  }

  @Test
  void theBundledPaperSystemNeedsNoModelAndKeepsSingletons() {
    Resolver resolver = Resolver.builder().recipe("paper").language("zh").build();
    assertThat(resolver.resolve("北京很大。").entities()).map(Entity::name).containsExactly("北京");
    assertRefused(() -> Resolver.builder().recipe("sieve").build(), "default, paper");
  }

  @Test
  void theGeneralChinesePairwiseModelFindsThingsAndSingletons() {
    try (Resolver resolver =
        Resolver.builder().language("zh").engine("pairwise").scheme("general").build()) {
      assertThat(
              resolver
                  .resolve("王芳昨天买了一台冰箱。这台冰箱很省电，她把它放在厨房。", Options.defaults().withSingletons(true))
                  .entities())
          .map(entity -> entity.mentions().stream().map(Mention::text).toList())
          .contains(List.of("王芳", "她"), List.of("一台冰箱", "这台冰箱", "它"), List.of("厨房"));
    }
  }

  @Test
  void englishHasABundledPaperSystemToo() {
    try (Resolver resolver = Resolver.builder().recipe("paper").build()) {
      assertThat(resolver.resolve("Tomas Berg bought a boat. Berg sold his car.").entities())
          .map(entity -> entity.mentions().stream().map(Mention::text).toList())
          .contains(List.of("Tomas Berg", "Berg", "his"), List.of("a boat"));
    }
  }

  @Test
  void aClosedResolverRefusesWork() {
    Resolver resolver = fake().build();
    resolver.close();
    resolver.close();
    assertThatThrownBy(() -> resolver.resolve(TEXT)).isInstanceOf(IllegalStateException.class);
  }

  private static String call(Resolver resolver, Options options) {
    return resolver
        .resolve(TEXT, options.withSingletons(true))
        .entities()
        .get(0)
        .subtype()
        .orElseThrow();
  }

  private static Resolver.Builder fake() {
    return Resolver.builder().engine(FakeProvider.NAME);
  }

  private Path write(ModelFile model) {
    Path path = folder.resolve("user.model");
    model.write(path);
    return path;
  }

  private static void assertUnusable(Path model, String cause) {
    assertThatThrownBy(() -> Resolver.builder().model(model).build())
        .isInstanceOf(ReferentException.class)
        .hasMessageContainingAll(model.toString(), cause);
  }

  private static void assertRefused(Callable<?> call, String... words) {
    assertThatThrownBy(call::call)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll(words);
  }
}
