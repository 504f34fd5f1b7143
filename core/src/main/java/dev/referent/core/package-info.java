/** The public values: what goes into a resolver, and what comes out. */
package dev.referent.core;
