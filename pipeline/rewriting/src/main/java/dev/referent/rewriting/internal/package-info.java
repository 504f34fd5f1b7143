/** Turns a resolution into edits: which mentions to name, and by what. Each language words them. */
package dev.referent.rewriting.internal;
