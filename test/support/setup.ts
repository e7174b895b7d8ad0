import fc from "fast-check";
import { afterEach } from "vitest";
import { removeProjects } from "./project.ts";

fc.configureGlobal({ seed: 20_26, numRuns: 200 });
afterEach(removeProjects);
