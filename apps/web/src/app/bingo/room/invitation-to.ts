import { isOwnMachine, pageOn } from "@fairdraw/core/base";
import { PLAY_PAGE, playLink, type RoomLink } from "@fairdraw/core/live";
import type { Invitation } from "./invitation.tsx";

/** How to join a room on a site. It stands apart from what shows it, since it brings in the code of live rooms. */
export function invitationTo(site: string, { code, language }: RoomLink): Invitation {
  // A browser takes a bare address for plain http, which a secure site redirects.
  const address = pageOn(site, PLAY_PAGE).replace(/^https?:\/\/|\/$/g, "");
  return { code, address, link: isOwnMachine(site) ? null : playLink(site, { code, language }) };
}
