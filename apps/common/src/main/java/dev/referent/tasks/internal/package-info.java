/**
 * What the command, the server and Spark share: the table of options, the formats that a result can
 * take, and one document's way through the public {@link dev.referent.Resolver}.
 */
package dev.referent.tasks.internal;
