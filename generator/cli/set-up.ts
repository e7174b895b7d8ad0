import { listOf } from "../diagnostics/wording.ts";
import type { SetUpChange } from "../operations/set-up.ts";

export function describeChange({ after, ignored }: SetUpChange): string {
  return ignored
    ? `Added   ${listOf(ignored)} to ${after.path}, because Prettier would change your lines`
    : `Wrote   ${after.path}`;
}
