package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.Markup;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Turn;
import dev.referent.languages.internal.LanguageGuess;
import dev.referent.structure.internal.Prose;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptTest {
  private static final Resolver RESOLVER = Resolver.builder().engine("pairwise").build();

  private static List<String> speakers(Document document) {
    Prose prose = Prose.of(document);
    return prose
        .structure(LanguageGuess.of(prose.text()).language().bundled())
        .document()
        .turns()
        .stream()
        .map(Turn::speaker)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Mike: It broke.~Julia: Why?                                     | Mike,Julia
          MIKE REED: It broke.~~~dr. varga: why is that so                | MIKE REED,dr. varga
          [09:14] tuva: it broke.~00:09:15 - Bo: Why?~Ines (9:16 PM): So. | tuva,Bo,Ines
          Speaker 1  0:03~It broke.~~Speaker 2  0:09~Why?                 | Speaker 1,Speaker 2
          Q: Why?~Note: it broke.~A: Heat.~Step 1: Cool it.               | Q,A
          Customer: Why?~Support: Heat.~Support: Wait.~Price: ten, or so. | Customer,Support,Support
          '# Call~**Mike:** It broke.~**Julia (sales):** Why?'            | Mike,Julia
          **Mike:** I broke it.~**Julia**: Why?                           | Mike,Julia
          [09:14] <mike> i broke it~[09:15] <julia> why?                  | mike,julia
          Mike — Today at 9:14 AM~I broke it~Julia — Today at 9:15 AM~Why? | Mike,Julia
          [9:14 AM] Mike Reed~I broke it~[9:15 AM] Julia Dorn~Why?        | Mike Reed,Julia Dorn
          MIKE~I broke it.~~JULIA~Why?~~MIKE~I slipped.                   | MIKE,JULIA,MIKE
          MR. REED. I broke it.~~JULIA. Why?~~MR. REED. I slipped.        | MR. REED,JULIA,MR. REED
          Mike - I broke it.~Julia - Why?~Mike - I slipped.               | Mike,Julia,Mike
          【客服】我来帮您。~【顾客】我想换货。                                 | 客服,顾客
          小王 2024-03-10 09:15:02~我来了~~张敏 2024-03-10 09:16:40~我也是     | 小王,张敏
          甲：我是新来的。~乙：我也是。                                       | 甲,乙
          '- Mike: I broke it.~- Julia: Why?'                              | Mike,Julia
          00:00:01 --> 00:00:04 Mike: It broke.~2024-03-10T09:16:02Z Julia: Why? | Mike,Julia
          Mike, [10.03.2024 09:15]~I broke it~~Julia, [10.03.2024 09:16]~Why? | Mike,Julia
          '## User~~Can I?~~## Assistant~~You can.~~## User~~I will.'       | User,Assistant,User
          小王：水泵坏了。~注意：别碰它。~张敏 08:12：为什么？                   | 小王,张敏
          """)
  void labelsNameTheSpeakers(String lines, String expected) {
    assertThat(speakers(Document.of(lines.replace("~", "\r\n"))))
        .containsExactly(expected.split(",", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Note: It is hot.\nWarning: It burns.\nNote: It cools.",
        "Step 1: Open it.\nStep 2: Close it.",
        "Author: Ines Varga\nEditor: Tomas Reed",
        "Ines wrote: it is hot.\nTomas replied: it is not.",
        "Ines: a life in clay.\n\nShe was born in Porto.",
        "```\nMike: It broke.\nJulia: Why?\n```",
        "[Ines] fired the kiln twice.\n[Tomas] swept the yard.",
        "[Ines](a.md) says you may.\n[Tomas](b.md) says you may not.",
        "- Ines: she owns the kiln.\n- Tomas: he owns the van.",
        "- Linux: you can use apt.\n- Homebrew: you can use brew.",
        "Ines - she owns my kiln.\nTomas - he owns my van.",
        "INES VARGA\nI was born in Porto.\n\nINES VARGA\nI left at ten.",
        "甲方：北京青山陶瓷有限公司\n乙方：上海白云贸易有限公司",
        "小王说：水泵坏了。\n张敏急了：“为什么？”"
      })
  void otherLabelsMakeNoTurns(String text) {
    assertThat(speakers(Document.of(text))).isEmpty();
  }

  @Test
  void aVoiceGoesOnAcrossCues() {
    String cue = "\n\n00:01.000 --> 00:02.000\n";
    String text =
        "WEBVTT"
            + cue
            + "<v Mike>The pump"
            + cue
            + "<v Mike>broke.</v>"
            + cue
            + "<v.loud Julia Reed>Why?";
    assertThat(speakers(Document.of(text).withMarkup(Markup.SUBTITLES)))
        .containsExactly("Mike", "Julia Reed");
  }

  @Test
  void aLabelIsTheIOfItsTurnAndNeverItsShe() {
    Resolution result =
        RESOLVER.resolve(
            "[09:14] mike: Elena is fixing it.\n[09:15] Julia: She needs a week. I asked.\n[09:16] mike: I know.");
    assertThat(result.entities())
        .map(entity -> entity.mentions().stream().map(Mention::text).toList())
        .contains(List.of("mike", "mike", "I"), List.of("Elena", "She"), List.of("Julia", "I"));
  }

  @Test
  void inAMailTheSenderIsIAndTheAddresseeYou() {
    String mail =
        "From: Ines Varga <i@x.org>\nTo: Tomas Reed <t@x.org>\n\nI thank you.\n\nTomas Reed wrote:\n> Did my note reach you?";
    assertThat(RESOLVER.resolve(Document.of(mail).withMarkup(Markup.MAIL)).entities())
        .map(entity -> entity.mentions().stream().map(Mention::text).toList())
        .contains(
            List.of("Ines Varga", "I", "you"), List.of("Tomas Reed", "you", "Tomas Reed", "my"));
  }
}
