import {
  LESSON_FIELDS,
  type LessonFields,
  suggestSettings,
  type Teams,
  type TypedSettings,
} from "@fairdraw/core/count-heads";
import * as z from "zod/mini";
import type { StorageKey } from "@/browser/storage.ts";

/** The lesson on the screen, until another starts. */
export const STORED_LESSON: StorageKey<LessonFields | null> = {
  name: "fairdraw/heads-lesson/1",
  schema: z.record(z.enum(LESSON_FIELDS), z.string()),
  fallback: null,
};

/** The set-up as it was last typed. */
export const TYPED_SETUP: StorageKey<{ teams: Teams; settings: TypedSettings; seed: string }> = {
  name: "fairdraw/heads-lesson-setup/1",
  schema: z.object({
    teams: z.object({ user: z.string(), computer: z.string() }),
    settings: z.object({ capacity: z.string(), initial: z.string(), rounds: z.string() }),
    seed: z.string(),
  }),
  fallback: { teams: { user: "", computer: "" }, settings: suggestSettings(), seed: "" },
};
