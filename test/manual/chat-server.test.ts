import { once } from "node:events";
import { mkdirSync, symlinkSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { follow } from "../support/manual.ts";
import { REPO } from "../support/project.ts";

test("the manual's chat server runs", async () => {
  const site = await follow("docs/chat-server.md");
  mkdirSync(site.path("node_modules"));
  symlinkSync(REPO, site.path("node_modules/voicec"), "junction");
  const outfile = site.path("chat.mjs");
  buildSync({
    entryPoints: [site.path("chat.ts")],
    outfile,
    bundle: true,
    format: "esm",
    packages: "external",
  });
  const [prompts, replies] = [[], []];
  const server = (await import(pathToFileURL(outfile).href)).createChatServer({
    root: site.root,
    data: site.path("users"),
    userOf: (request) => request.headers["x-user"],
    complete: async (system) => prompts.push(system) && (replies.shift() ?? "Hello."),
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  async function post(user, path, body) {
    const request = { method: "POST", headers: user ? { "x-user": user } : {}, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, request);
    return { status: response.status, ...(await response.json()) };
  }
  const say = async (user) => (await post(user, "/chat", { message: "Hi" })).reply;

  const changes = [{ likes: { items: ["Short answers"] } }, { dislikes: { items: ["Jargon"] } }];
  const saved = await Promise.all(changes.map((shelves) => post("../ann", "/persona", { shelves })));
  expect(saved.map(({ status }) => status)).toEqual([200, 200]);
  expect(await post("../ann", "/persona", { shelves: { rules: null } })).toEqual({
    status: 422,
    problems: [expect.stringContaining('"rules" is locked')],
  });
  expect([await say("../ann"), await say("bob")]).toEqual(["Hello.", "Hello."]);
  expect(prompts[0]).toMatch(
    /^You are Maya\..*Fern Bank.*Short answers.*Jargon.*\n {2}- a stolen card.*helpline/s,
  );
  expect(prompts[1]).toBe(prompts[0].replace(/You like:.*Jargon\n\n/s, ""));

  replies.push("It is **guaranteed**.", "Run `guarantee`.", "Your *fault*.", "Your fault.");
  expect(await say("bob")).toBe("Run `guarantee`.");
  expect(prompts.at(-1)).toContain('without "guarantee" (we may not promise a result)');
  expect(await say("bob")).toMatch(/^I cannot answer/);
  expect([(await post("", "/chat", {})).status, (await post("bob", "/chat", null)).status]).toEqual([
    401, 400,
  ]);
});
