package dev.referent.chinese.internal.phrases;

/** What contracts and courts call their parties, in either script. */
final class Parties {
  static final String ROLE =
      "(?:[甲乙丙丁买買卖賣供需]|[出承]租|[委受][托託]|[转轉受][让讓]|[发發承]包)方|[原被]告人?|被?(?:申[请請]|上[诉訴])人|被(?:害|[执執]行)人";

  private Parties() {}
}
