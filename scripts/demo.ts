import { FRIENDS, tour } from "./demo-app.ts";

for (const [title, lines] of Object.entries(tour(FRIENDS))) console.log([title, ...lines].join("\n  "));
