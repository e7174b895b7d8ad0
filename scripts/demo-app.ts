// A small app built on the generated modules. It returns what it would say, so that a test can listen.
import { getGuestLine } from "../generated/pools/guest.ts";
import { getPetLine } from "../generated/pools/pet.ts";
import { getSocialLine, type SocialEvent } from "../generated/pools/social.ts";
import { getToastLine } from "../generated/pools/toast.ts";

/** All that the app knows of a friend. It has no score, rank or missed days to leak. */
export interface Friend {
  readonly name: string;
  /** The day on which they became friends, as YYYY-MM-DD. */
  readonly since: string;
  readonly news: SocialEvent;
}

export const FRIENDS: readonly Friend[] = [
  { name: "Mít", since: "2025-11-02", news: "milestone" },
  { name: "Bơ", since: "2024-03-15", news: "goodWeek" },
  { name: "Na", since: "2025-01-20", news: "quietWeek" },
  { name: "Xoài", since: "2026-06-30", news: "newFriend" },
];

/** Oldest friendship first. A quiet week gives `null`, and is passed over. */
export function celebrate(friends: readonly Friend[]): string[] {
  return friends
    .toSorted((a, b) => a.since.localeCompare(b.since))
    .flatMap((friend) => getSocialLine(friend.news, { friend: friend.name }) ?? []);
}

export function greetings(): Record<string, string[]> {
  return {
    "At home": [`dog: ${getPetLine("dog", 4, "morning")}`, `cat: ${getPetLine("cat", 1, "morning")}`],
    "With a guest": [`dog: ${getGuestLine("dog", "arrive")}`, `cat: ${getGuestLine("cat", "arrive")}`],
    Toasts: [getToastLine("fr", "saved"), getToastLine("en", "streak", { days: 7 })],
  };
}
