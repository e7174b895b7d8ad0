/**
 * What a command did, in the form that a voice's `done` lines can speak of.
 *
 * @module
 */

/** The result of a command that succeeded. `{action}` and `{summary}` in a `done` line come from here. */
export interface Outcome {
  action: string;
  summary: string;
  state?: unknown;
}
