// Three commands on unusually large input.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { freshFolder, names, write, writeGuide } from "./corpus.ts";
import { race, runOnce } from "./measure.ts";
import { cost, printRow } from "./report.ts";
import { type Job, voicec } from "./tools.ts";

interface Extreme {
  readonly job: Job;
  /** Whether a run that printed this did the work. */
  readonly isDone: (printed: string) => boolean;
}

function textUnder(folder: string): string {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"))
    .join("");
}

/** The most cells that a pool may have, served by 300 lines. */
function manyCells(): Extreme {
  const root = freshFolder("cells");
  const [scenes, events, moods] = [names("scene", 100), names("event", 50), names("mood", 50)];
  const axes = `axes:\n  scene: [${scenes}]\n  event: [${events}]\n  mood: [${moods}]`;
  const body = scenes.map(
    (scene) => `\n#### ${scene}\n\n- Hello, ${scene}.\n- Welcome to ${scene}.\n- This is ${scene}.\n`,
  );
  write(
    join(root, "content/wide.md"),
    `---\nkind: pool\n${axes}\n---\n## ${events}\n### ${moods}\n${body.join("")}`,
  );
  return {
    job: voicec(root, "docs"),
    isDone: () => textUnder(join(root, "generated")).includes("Welcome to scene99."),
  };
}

function manyRows(): Extreme {
  const root = freshFolder("rows");
  const rows = Array.from(
    { length: 100_000 },
    (_, row) =>
      `scene${Math.floor(row / 1000)},event${row % 250},"Hello {name}, the garden has ${row} leaves."\n`,
  );
  write(join(root, "rows.csv"), `scene,event,line\n${rows.join("")}`);
  write(join(root, "voicec.yaml"), "");
  const flags = "--name rows --text line --axes scene,event".split(" ");
  return {
    job: { ...voicec(root, "import", "rows.csv", ...flags), outputs: ["content"] },
    isDone: () => textUnder(join(root, "content")).split("- Hello {name}, ").length === rows.length + 1,
  };
}

function component(name: string): string {
  const section = (part: string): string => `
      <section className="card card-${part}" aria-label="The ${part} of your garden">
        <h2>Your garden, ${part}</h2>
        <p>
          Hello {user.name}, you have <strong>{count}</strong> new leaves today.
        </p>
        <button type="button" title="Water the plants" onClick={() => setCount(count + 1)}>
          {count > 0 ? "Water them again" : \`Start with \${user.plant}\`}
        </button>
      </section>`;
  return `import { useState } from "react";
import type { User } from "../user";

export function ${name}({ user }: { user: User }) {
  const [count, setCount] = useState(0);
  if (!user.plant) return <p>Sorry, nothing grows here yet.</p>;
  return (
    <main>${names("part", 5).map(section).join("")}
    </main>
  );
}
`;
}

/** Components of about 55 rows, each with one banned word. */
function manyComponents(): Extreme {
  const root = freshFolder("components");
  const components = names("Garden", 1000);
  for (const name of components) write(join(root, `src/${name}.tsx`), component(name));
  writeGuide(root, "en", ["sorry", "oops", "simply", "click here"]);
  return {
    job: { ...voicec(root, "lint", "src", "--format", "github"), status: 1 },
    isDone: (printed) => printed.match(/^::error /gm)?.length === components.length,
  };
}

const EXTREMES = {
  "`docs`, a pool of 250,000 cells": manyCells,
  "`import`, a CSV of 100,000 rows": manyRows,
  "`lint`, 1,000 TSX files": manyComponents,
};

export function timeExtremes(): void {
  for (const [work, prepare] of Object.entries(EXTREMES)) {
    const { job, isDone } = prepare();
    const { status, output } = runOnce(job);
    if (status !== (job.status ?? 0) || !isDone(output))
      throw new Error(`${job.name} did not do its work:\n${output.slice(-2000)}`);
    printRow({ Work: work, "Time and memory": cost(race({ job }, 3, true).job) });
  }
}
