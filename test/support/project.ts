import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { main } from "../../generator/cli/main.ts";

export const REPO = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(REPO, "dist/cli.js");

const roots = [];

export function removeProjects() {
  for (const root of roots.splice(0)) rmSync(root, { recursive: true, force: true });
}

/** A project in a scratch folder, with the command line running in this process. */
export function project(files = {}, parent = tmpdir()) {
  const root = realpathSync(mkdtempSync(join(parent, "voicec-test-")));
  roots.push(root);
  const self = {
    root,
    path: (path) => join(root, path),
    has: (path) => existsSync(join(root, path)),
    read: (path) => readFileSync(join(root, path), "utf8"),
    write(more) {
      for (const [path, content] of Object.entries(more)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), content);
      }
      return self;
    },
    edit(path, from, to) {
      const before = self.read(path);
      if (!before.includes(from)) throw new Error(`${path} does not hold ${from}`);
      return self.write({ [path]: before.replace(from, () => to) });
    },
    remove: (path) => rmSync(join(root, path), { recursive: true }),
    /** Every file below a folder, with its text. */
    tree(folder = ".") {
      if (!self.has(folder)) return {};
      const entries = readdirSync(join(root, folder), { recursive: true, withFileTypes: true }).filter(
        (entry) => entry.isFile(),
      );
      const paths = entries.map((entry) => relative(root, join(entry.parentPath, entry.name))).sort();
      return Object.fromEntries(paths.map((path) => [path, self.read(path)]));
    },
    async runWith({ input = "", env = {}, cwd = root, asker = undefined }, ...args) {
      const result = { out: "", err: "" };
      const status = await main(args, {
        cwd,
        env,
        interactive: asker !== undefined,
        asker,
        color: false,
        out: (text) => (result.out += text),
        err: (text) => (result.err += text),
        readInput: async () => Buffer.from(input),
      });
      return { status, ...result, all: result.out + result.err };
    },
    run: (...args) => self.runWith({}, ...args),
    /** Each diagnostic, with the text that it points at as `at`. */
    async diagnostics(...args) {
      const { out, err } = await self.run(...(args.length > 0 ? args : ["check"]), "--format", "json");
      if (out === "") throw new Error(err);
      return JSON.parse(out).diagnostics.map((each) => {
        const lines =
          self.has(each.file) && /.\./.test(each.file)
            ? self
                .read(each.file)
                .replace(/^\ufeff/, "")
                .split(/\r\n?|\n/)
            : [];
        return {
          ...each,
          at: lines[each.line - 1]?.slice(
            each.column - 1,
            each.endLine === each.line ? each.endColumn - 1 : undefined,
          ),
        };
      });
    },
    /** `rule: text pointed at`, for each diagnostic. */
    found: async (...args) => (await self.diagnostics(...args)).map(({ rule, at }) => `${rule}: ${at}`),
    /** A file and all that it imports, as an app would ship them. */
    minified(path) {
      const options = { bundle: true, minify: true, write: false, charset: "utf8", format: "esm" };
      return buildSync({ entryPoints: [join(root, path)], ...options }).outputFiles[0].text;
    },
    /** Builds, then bundles and runs one generated module. */
    async load(module) {
      const { status, all } = await self.run("build");
      if (status !== 0) throw new Error(all);
      const [{ text }] = buildSync({
        entryPoints: [join(root, "generated", module)],
        bundle: true,
        write: false,
        format: "iife",
        globalName: "loaded",
      }).outputFiles;
      return new Function(`${text}; return loaded`)();
    },
  };
  return self.write(files);
}

/** A copy of this repository's own content. */
export function showcase() {
  const copy = project();
  for (const path of ["content", "generated", "voicec.yaml", "generator/index.ts"])
    cpSync(join(REPO, path), copy.path(path), { recursive: true });
  return copy;
}

export function poolFile(settings, body) {
  return `---\nkind: pool\n${/^variants:/m.test(settings) ? "" : "variants: 1\n"}${settings}\n---\n\n${body}\n`;
}

/** A project with one pool, called `p`. */
export function onePool(settings, body, more = {}) {
  return project({ "content/p.md": poolFile(settings, body), ...more });
}

export function ruleOf(test) {
  return `rules:\n  - id: r\n    why: Because.\n    ${test.replaceAll("\n", "\n    ")}`;
}

export const OVERLAY = "content/personas/overlay";

export function personaFile(settings = "", body = "") {
  return `---\nkind: persona\n${settings}\n---\n${body && `\n${body}`}`;
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
