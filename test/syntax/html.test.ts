import { expect, test } from "vitest";
import { project } from "../support/project.ts";

const lint = (html) =>
  project({ "ref/tone-guide.md": "## Banned phrases\n- lazy\n- so slow", "a.html": html }).found(
    "lint",
    "a.html",
  );

test.each([
  [
    "<!doctype html><title>Lazy</title><p>&#108;azy &amp; <b>so</b> slow",
    ["Lazy", "&#108;azy", "so</b> slow"],
  ],
  ['<a title="a > lazy" href="<lazy>">fine</a>', ["lazy"]],
  ["<style>lazy</style><pre>a<pre>b</pre>lazy</pre><code>lazy</code><!-- lazy -->", []],
  ["<p>so</p><p>slow</p>so<img>slow", []],
  ["<p>so</span> slow", ["so</span> slow"]],
  ["<table>lazy<tr><td>Lazy</td></tr>LAZY</table>", ["lazy", "Lazy", "LAZY"]],
  ["<template><p>lazy</p></template><noscript>Lazy</noscript>", ["lazy", "Lazy"]],
  ["<div><pre>a</div>lazy", ["lazy"]],
  ["<b><p>so</b> slow</p></body></html>lazy", ["so</b> slow", "lazy"]],
  ["<!-- voicec allow banned-phrase: a cat --><p>lazy", []],
])("%s", async (html, phrases) => {
  expect(await lint(html)).toEqual(phrases.map((phrase) => `banned-phrase: ${phrase}`));
});

test("a page that nests without end is refused, and a long flat one is read", async () => {
  expect(await lint("<div>\n".repeat(1e5))).toEqual(["too-large: <div>"]);
  expect(await lint(`${"<p><b>a</b>".repeat(1000)}<p>lazy`)).toEqual(["banned-phrase: lazy"]);
});
