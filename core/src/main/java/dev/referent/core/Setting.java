package dev.referent.core;

import java.util.Optional;

/**
 * A setting that a failure is about. A message names no flag or field, so that a program can point
 * its users to its own name for the setting.
 */
public enum Setting {
  LANGUAGE,
  ENGINE,
  SIZE,
  SCHEME,
  RECIPE,
  MODEL,
  MAX_CHARS,
  THRESHOLD,
  RADIUS,
  MIN_MENTIONS,
  KNOWN_ENTITIES,
  CONSTRAINTS,
  CONFIDENCE,
  CHUNKS,
  PROTECTED_SPANS,
  NARRATOR;

  /** The setting to change, if the failure is Referent's and has one. */
  public static Optional<Setting> behind(Throwable failure) {
    for (Throwable each = failure; each != null; each = each.getCause()) {
      if (each instanceof SettingException wrong) {
        return Optional.of(wrong.setting());
      }
      if (each instanceof ReferentException refusal && refusal.setting != null) {
        return Optional.of(refusal.setting);
      }
    }
    return Optional.empty();
  }
}
