/** The door to the languages, and the steps of analysis that they share. */
package dev.referent.languages.internal;
