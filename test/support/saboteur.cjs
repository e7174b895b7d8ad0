// Preloaded into the command line. At the Nth change to the disk it kills the process, or fails as a full disk does.
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");

const [how, at] = process.env.SABOTAGE.split(" ");
let changes = 0;
for (const name of how === "kill" ? ["writeFileSync", "renameSync", "rmSync"] : ["writeFileSync"]) {
  const original = fs[name];
  fs[name] = (...args) => {
    if (++changes !== Number(at)) return original(...args);
    if (name === "writeFileSync") original(args[0], args[1].slice(0, args[1].length >> 1));
    if (how === "kill") process.kill(process.pid, "SIGKILL");
    throw Object.assign(new Error("no space left"), { code: "ENOSPC", path: String(args[0]) });
  };
}
syncBuiltinESMExports();
