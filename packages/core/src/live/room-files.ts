import * as z from "zod/mini";
import { checkEveningSettings, type EveningSettings } from "../bingo/evening/index.ts";
import { eveningSettingsSchema } from "../records/index.ts";
import { digestOf } from "./keys.ts";
import type { RoomFile } from "./protocol.ts";

/** A file that a room is sent apart from its snapshots. */
export interface Upload {
  text: string;
  hash: string;
}

const picturesSchema = z.object({
  logo: z.optional(z.string()),
  hideCaptions: z.boolean(),
  items: z.record(z.string(), z.string()),
});

function upload(value: unknown): Upload {
  const text = JSON.stringify(value);
  return { text, hash: digestOf(text) };
}

/** The plan, with no clue, which would give the answers away, and no picture. */
export function planFile({ list, branding, ...settings }: EveningSettings): Upload {
  return upload({
    ...settings,
    list: list && { ...list, hideCaptions: false, items: list.items.map(({ text }) => ({ text })) },
    branding: branding && { ...branding, logo: undefined },
  });
}

/** The pictures by their items, if there are any. A phone can play before they have come, or without them. */
export function picturesFile({ list, branding }: EveningSettings): Upload | undefined {
  const items = list?.items.flatMap(({ picture }, place) => (picture ? [[place + 1, picture]] : [])) ?? [];
  if (items.length === 0 && !branding?.logo) return undefined;
  return upload({ logo: branding?.logo, hideCaptions: list?.hideCaptions ?? false, items: Object.fromEntries(items) });
}

/**
 * The settings that a room's files hold.
 * @throws If they are damaged.
 */
export function settingsIn({ plan = "", pictures }: Partial<Record<RoomFile, string>>): EveningSettings {
  const { list, branding, ...settings } = eveningSettingsSchema.parse(JSON.parse(plan));
  const {
    logo,
    hideCaptions = false,
    items = {},
  }: Partial<z.infer<typeof picturesSchema>> = pictures ? picturesSchema.parse(JSON.parse(pictures)) : {};
  return checkEveningSettings({
    ...settings,
    list: list && {
      ...list,
      hideCaptions,
      items: list.items.map(({ text }, place) => ({ text, picture: items[place + 1] })),
    },
    branding: { ...branding, logo },
  });
}
