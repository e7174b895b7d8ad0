import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BENCH, write } from "./corpus.ts";
import type { Job } from "./tools.ts";

export interface Sample {
  readonly ms: number;
  /** Peak resident memory of a Node process; 0 for any other. */
  readonly megabytes: number;
  /** Its CPU time, which other work on the machine disturbs less. */
  readonly cpuMs: number;
}

const PROBE = join(BENCH, "usage.cjs");
const USAGE = join(BENCH, "usage.json");

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function runOnce(
  { cwd, command: [program = "", ...args], outputs = [] }: Job,
  withMemory = false,
): Sample & { status: number | null; output: string } {
  for (const path of [...outputs.map((output) => join(cwd, output)), USAGE])
    rmSync(path, { recursive: true, force: true });
  write(
    PROBE,
    `process.on("exit", () => require("node:fs").writeFileSync(${JSON.stringify(USAGE)}, JSON.stringify(process.resourceUsage())));\n`,
  );
  const env = { ...process.env, NODE_OPTIONS: withMemory ? `--require ${JSON.stringify(PROBE)}` : "" };
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - started;
  const {
    maxRSS = 0,
    userCPUTime = 0,
    systemCPUTime = 0,
  }: Partial<NodeJS.ResourceUsage> = existsSync(USAGE) ? JSON.parse(readFileSync(USAGE, "utf8")) : {};
  return {
    ms,
    megabytes: maxRSS / 1024,
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    status,
    output: stdout + stderr,
  };
}

/** Runs the jobs in turn, round after round, so that a busy moment falls on all alike. Gives each one's medians. */
export function race(jobs: readonly Job[], rounds: number, withMemory = false): Sample[] {
  const samples = jobs.map((): Sample[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const sample = runOnce(job, withMemory);
      if (sample.status !== 0) throw new Error(`${job.name} failed:\n${sample.output}`);
      samples[index]?.push(sample);
    }
  }
  return samples.map((each) => ({
    ms: median(each.map(({ ms }) => ms)),
    megabytes: median(each.map(({ megabytes }) => megabytes)),
    cpuMs: median(each.map(({ cpuMs }) => cpuMs)),
  }));
}

export function verdict(
  measure: string,
  ours: number,
  theirs: number | undefined,
  most: number,
  unit = "ms",
): void {
  const show = (value: number): string => `${Math.round(value).toLocaleString("en")} ${unit}`;
  const outcome =
    theirs === undefined
      ? "skipped: the peer is not installed"
      : `${show(theirs)} | ${(ours / theirs).toFixed(2)} | ${most.toFixed(2)} | ${ours / theirs <= most ? "met" : "MISSED"}`;
  console.log(`| ${measure} | ${show(ours)} | ${outcome} |`);
}
