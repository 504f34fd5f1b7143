package dev.referent.cli.internal.options;

/** How a model is trained. */
public enum Recipe {
  DEFAULT,
  PAPER
}
