import type { Finding } from "./finding.ts";

/** voicec understood the request and will not do it. Exit status 1. */
export class Refusal extends Error {
  readonly findings: readonly Finding[];

  constructor(message: string, findings: readonly Finding[] = []) {
    super(message);
    this.findings = findings;
  }
}

/** The call itself is wrong, or a file could not be read or written. Exit status 2. */
export class WrongCall extends Error {}
