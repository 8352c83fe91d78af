import type { EveningSettings } from "@fairdraw/core/bingo/evening";
import type { ComponentProps, ReactElement } from "react";
import { classes } from "@/browser/styling.ts";
import { InLanguage } from "./words.tsx";

type InTheRoomProps = ComponentProps<"div"> & { room: Pick<EveningSettings, "language" | "careHome"> };

/** A part of the host's page that the room may be looking at: in its language and, in a care home, its look. */
export function InTheRoom({ room, className, children, ...rest }: InTheRoomProps): ReactElement {
  return (
    <div lang={room.language} className={classes(className, room.careHome && "care-home")} {...rest}>
      <InLanguage language={room.language}>{children}</InLanguage>
    </div>
  );
}
