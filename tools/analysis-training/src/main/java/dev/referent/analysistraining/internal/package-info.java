/** Builds the languages' analysis models. Nothing needs it at run time. */
package dev.referent.analysistraining.internal;
