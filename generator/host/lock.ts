import { mkdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { WrongCall } from "../diagnostics/failure.ts";
import { ifPresent } from "./disk.ts";
import { scratchName, sweep } from "./write.ts";

const PATIENCE_MS = 30_000;

/** Removes the folders that were made only to hold a lock. One that has gained a file stays. */
function removeIfEmpty(folder: string, topmost: string | undefined): void {
  try {
    for (let at = folder; topmost !== undefined && at.startsWith(topmost); at = dirname(at)) rmdirSync(at);
  } catch {
    return;
  }
}

/** Makes a claim, and gives the claims of other runs. */
function announce(folder: string, name: string): string[] {
  // If the folder has gone, another run has just removed it as empty: try again.
  const claimed = ifPresent(() => {
    writeFileSync(join(folder, name), "");
    return true;
  });
  return claimed
    ? sweep(folder).filter((other) => other !== name && other.endsWith(".lock"))
    : ["its lock file"];
}

/**
 * Runs `work` while no other run holds the folder. Each run announces itself under a name of its own, and goes ahead
 * only if it then sees no other. So a killed run's claim can be swept with no risk of removing a live one.
 */
export async function withLock<Value>(folder: string, work: () => Value): Promise<Value> {
  const name = scratchName("lock");
  const deadline = Date.now() + PATIENCE_MS;
  let made: string | undefined;
  for (let pause = 5; ; pause = Math.min(pause * 2, 200)) {
    let rivals: string[];
    try {
      made = mkdirSync(folder, { recursive: true }) ?? made;
      rivals = announce(folder, name);
      if (rivals.length === 0) return work();
    } finally {
      rmSync(join(folder, name), { force: true });
      removeIfEmpty(folder, made);
    }
    if (Date.now() > deadline)
      throw new WrongCall(
        `another run is holding ${folder}. If there is none, delete ${rivals.join(" and ")} there.`,
      );
    await setTimeout(pause * (0.5 + Math.random()));
  }
}
