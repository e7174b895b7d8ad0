import { collect, type Finding, type Report } from "../diagnostics/finding.ts";

interface Entry {
  readonly inputs: readonly unknown[];
  readonly value: unknown;
  readonly findings: readonly Finding[];
}

/**
 * Lets a watcher redo only what changed. A step is redone unless its inputs are the very same objects,
 * and its findings are replayed when it is not, so a warm run says what a cold one would.
 */
export class Memo {
  /** Whether it pays to remember single lines too, which would only slow a build that runs once. */
  expectsEdits = false;
  private readonly byOwner = new WeakMap<object, Map<string, Entry>>();

  step<Value>(
    owner: object,
    name: string,
    inputs: readonly unknown[],
    report: Report,
    job: (report: Report) => Value,
  ): Value {
    let steps = this.byOwner.get(owner);
    if (!steps) {
      steps = new Map();
      this.byOwner.set(owner, steps);
    }
    let entry = steps.get(name);
    if (
      entry?.inputs.length !== inputs.length ||
      entry.inputs.some((input, index) => input !== inputs[index])
    ) {
      entry = { inputs, ...collect(job) };
      steps.set(name, entry);
    }
    for (const finding of entry.findings) report(finding);
    return entry.value as Value;
  }
}
