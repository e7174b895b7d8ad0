import { lstatSync } from "node:fs";
import { join } from "node:path";
import { starterConfig, starterContent } from "../../authoring/starter.ts";
import { CONFIG_FILE } from "../../content/config.ts";
import { specifier } from "../../emit/docs/page.ts";
import { ifPresent } from "../../host/disk.ts";
import { importExtensionFor } from "../../host/tsconfig.ts";
import { writeFiles } from "../../host/write.ts";
import type { CommonOptions, Session, Status } from "../session.ts";

export async function run(session: Session, options: CommonOptions): Promise<Status> {
  // A new project starts here, even inside another.
  if (options.root === undefined) session.root = session.console.cwd;
  const { root } = session;
  const { project } = session.open().analyse();
  const starter = [
    { path: CONFIG_FILE, text: starterConfig(await importExtensionFor(root)), clashes: false },
    ...starterContent(project),
  ];
  const fresh = starter.filter(
    ({ path, clashes }) => !clashes && !ifPresent(() => lstatSync(join(root, path))),
  );
  writeFiles(fresh.map(({ path, text }) => [join(root, path), text]));

  const config = session.open().config();
  session.say(
    ...starter.map(
      (file) =>
        `${fresh.includes(file) ? "Wrote  " : "Skipped"} ${file.path}${fresh.includes(file) ? "" : ": you have one already"}`,
    ),
    "",
    "Next:",
    `  1. Run "npx voicec build". It checks the content and writes ${config.out}/.`,
    `  2. In your app: import { getGreetingLine } from "${specifier(config, "pools/greeting")}";`,
    '     Then getGreetingLine("welcome") gives a line.',
    `  3. Edit ${config.content}/pools/greeting.md while "npx voicec build --watch" runs.`,
    `  4. Run "npx voicec docs", and open ${config.out}/docs/index.html.`,
    "",
    'Have lines already? "npx voicec import FILE --name POOL" brings them in.',
  );
  return 0;
}
