/** The command: flags, batches and output files around the public {@link dev.referent.Resolver}. */
package dev.referent.cli.internal;
