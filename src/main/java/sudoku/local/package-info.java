/**
 * Internal. The command line, and a loopback server that plays API Gateway's part in front of the
 * deployed handler.
 */
package sudoku.local;
