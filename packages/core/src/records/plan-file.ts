import * as z from "zod/mini";
import { attempt, checkWholeNumber, InputError } from "../base/index.ts";
import { type Plan, planOf } from "../bingo/caller/index.ts";
import { checkAccounts, checkEveningSettings, PACE } from "../bingo/evening/index.ts";
import type { Fact } from "../words/index.ts";
import { fundraiserKeys } from "./raffle-schema.ts";
import { jsonOf, PLAN_FORMAT, recordIn } from "./read-record.ts";
import { eveningSettingsSchema } from "./schema.ts";

const PLAN_VERSION = 1;

// Each part has the form that it has in a record, and the settings that of an evening's link too.
const schema = z.object({
  version: z.literal(PLAN_VERSION),
  settings: eveningSettingsSchema,
  pace: z.int(),
  ...fundraiserKeys,
});

function refuse(cause: Fact): never {
  throw new InputError(cause, "file");
}

function checked({ settings, pace, accounts, raffles }: Plan): Plan {
  if (accounts) checkAccounts(accounts);
  return planOf({ settings: checkEveningSettings(settings), accounts, raffles }, checkWholeNumber(pace, PACE));
}

/** A plan as the text of its file. */
export function formatPlan(plan: Plan): string {
  return `${JSON.stringify({ format: PLAN_FORMAT, version: PLAN_VERSION, ...plan }, null, 2)}\n`;
}

/**
 * Reads a plan's file, or takes the plan from a saved evening.
 * @throws {@link InputError} if the file is neither, or is damaged, too large or from a newer Fairdraw.
 */
export function readPlan(file: string | Uint8Array): Plan {
  const json = jsonOf(file);
  const { format, version } = Object(json) as Record<string, unknown>;
  if (format === "fairdraw") {
    const record = recordIn(json);
    if (record.game !== "bingo") refuse({ code: "not-a-plan" });
    return planOf({ ...record, settings: checkEveningSettings(record.settings) }, record.host?.pace);
  }
  if (format !== PLAN_FORMAT) refuse({ code: "not-a-plan" });
  if (typeof version === "number" && version > PLAN_VERSION) refuse({ code: "plan-too-new" });
  const parsed = schema.safeParse(json);
  if (!parsed.success) refuse({ code: "plan-malformed", path: parsed.error.issues[0].path });
  const plan = attempt(() => checked(parsed.data));
  return plan.ok ? plan.value : refuse({ code: "plan-damaged", cause: plan.error.message });
}
