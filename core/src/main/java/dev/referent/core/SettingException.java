package dev.referent.core;

/** A value that a setting cannot have, alone or beside the other settings. */
public final class SettingException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final Setting setting;

  public SettingException(Setting setting, String message) {
    super(message);
    this.setting = setting;
  }

  public Setting setting() {
    return setting;
  }
}
