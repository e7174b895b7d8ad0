/**
 * Prints a voice's lines from a Node program. It works out from the process whether a person is
 * watching, never writes to standard error, and falls silent once something has gone wrong.
 * Outside Node it stays silent.
 *
 * @module
 */
import type { Outcome } from "./outcome.ts";
import { createVoice, type VoiceDef, type VoiceMemory, type VoiceSlot } from "./voice.ts";

/** What a tool knows better than its command line shows. */
export interface SpeakerOptions {
  /** Silences the voice, as `--json` among the arguments does. */
  readonly json?: boolean | undefined;
  /** Silences the voice, as `--quiet` or `-q` among the arguments does. */
  readonly quiet?: boolean | undefined;
  readonly memory?: VoiceMemory | undefined;
  readonly start?: number | undefined;
}

/**
 * Prints voice lines. Call `say` after the fact that it follows; it tells whether it spoke. The speaker is
 * silent for good after `fail`, after an error inside `guard`, and while `process.exitCode` is not zero.
 */
export interface Speaker {
  say(slot: VoiceSlot, outcome?: Outcome): boolean;
  fail(): void;
  guard<Result>(work: () => Result | Promise<Result>): Promise<Result>;
}

// The little of Node that is used here, so that an app needs none of Node's types to compile this file.
interface Files {
  existsSync(path: string): boolean;
  lstatSync(path: string): { isFile(): boolean; mode: number };
  readFileSync(path: string, encoding: "utf8"): string;
  writeFileSync(path: string, text: string): void;
  mkdirSync(path: string, options: { recursive: true }): void;
  renameSync(from: string, to: string): void;
  rmSync(path: string, options: { force: true }): void;
}

interface Process {
  readonly pid: number;
  readonly argv: readonly string[];
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly exitCode?: number | string;
  readonly stdout: { readonly isTTY?: boolean; write(text: string): unknown };
  getBuiltinModule(id: "node:fs"): Files;
}

function currentProcess(): Process | undefined {
  return (globalThis as unknown as { process?: Process }).process;
}

/** A voice is a nicety, so nothing that goes wrong with it may reach the tool. */
function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

// These hold for the process, however many speakers it makes.
let failed = false;
let celebrated = false;

/** Makes the speaker for a tool. */
export function createSpeaker(voice: VoiceDef, options: SpeakerOptions = {}): Speaker {
  const host = currentProcess();
  const args = host?.argv?.slice(2) ?? [];
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const lines = createVoice(voice, {
    tty: !!host?.stdout?.isTTY,
    json: !!options.json || flags.some((flag) => /^--json(?:=|$)/.test(flag)),
    quiet: !!options.quiet || flags.some((flag) => flag === "--quiet" || flag === "-q"),
    env: host?.env ?? {},
    ...(options.memory && { memory: options.memory }),
    ...(options.start !== undefined && { start: options.start }),
  });
  return {
    say(slot, outcome) {
      if (failed || Number(host?.exitCode ?? 0) !== 0 || (slot === "done" && celebrated)) return false;
      const line = attempt(() => lines.line(slot, outcome));
      if (!line) return false;
      celebrated ||= slot === "done";
      host?.stdout.write(`${line}\n`);
      return true;
    },
    fail() {
      failed = true;
    },
    async guard(work) {
      try {
        return await work();
      } catch (error) {
        failed = true;
        throw error;
      }
    },
  };
}

/** A memory in a small JSON file, so that lines rotate across runs. A corrupt file starts afresh, and a read-only one is left alone. */
export function createFileMemory(path: string): VoiceMemory {
  const host = currentProcess();
  const files = attempt(() => host?.getBuiltinModule("node:fs"));

  function read(): Partial<Record<VoiceSlot, unknown>> {
    const stored = attempt(() =>
      files?.lstatSync(path).isFile()
        ? (JSON.parse(files.readFileSync(path, "utf8").trim()) as { version?: unknown; last?: object } | null)
        : null,
    );
    return stored?.version === 1 ? { ...stored.last } : {};
  }

  return {
    last(slot) {
      const index = read()[slot];
      return typeof index === "number" ? index : null;
    },
    remember(slot, index) {
      const scratch = `${path}.${host?.pid}.tmp`;
      attempt(() => {
        const found = files?.existsSync(path) ? files.lstatSync(path) : undefined;
        if (!files || (found && !(found.isFile() && found.mode & 0o200))) return;
        files.mkdirSync(path.replace(/[^/\\]*$/, "") || ".", { recursive: true });
        files.writeFileSync(
          scratch,
          `${JSON.stringify({ version: 1, last: { ...read(), [slot]: index } })}\n`,
        );
        files.renameSync(scratch, path);
      });
      attempt(() => files?.rmSync(scratch, { force: true }));
    },
  };
}
