// Preloaded into the command line. Before each change to the disk, and halfway through each write, it copies the
// project into a numbered folder under MOMENTS. Each copy is what a kill at that moment would have left.
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");

let count = 0;
let isCopying = false;

function copyProject() {
  isCopying = true;
  fs.cpSync(".", `${process.env.MOMENTS}/${++count}`, { recursive: true });
  isCopying = false;
}

for (const name of ["renameSync", "rmSync"]) {
  const original = fs[name];
  fs[name] = (...args) => {
    if (!isCopying) copyProject();
    return original(...args);
  };
}

const write = fs.writeFileSync;
fs.writeFileSync = (target, content, options) => {
  const bytes = Buffer.from(content);
  write(target, bytes.subarray(0, bytes.length >> 1), options);
  copyProject();
  write(target, bytes.subarray(bytes.length >> 1), { flag: "a" });
};
syncBuiltinESMExports();
