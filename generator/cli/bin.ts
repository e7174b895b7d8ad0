import { processConsole } from "./console.ts";
import { main } from "./main.ts";

void main(process.argv.slice(2), processConsole()).then((status) => {
  process.exitCode = status;
});
