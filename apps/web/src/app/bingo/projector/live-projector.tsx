import { attempt } from "@fairdraw/core/base";
import { type FollowedRoom, parseRoomLink, projectorLink, RoomFollower } from "@fairdraw/core/live";
import { type ReactElement, useState } from "react";
import { ownAddress } from "@/browser/public-address.ts";
import { NETWORK } from "@/live/network.ts";
import { troubleWith } from "@/live/trouble.ts";
import { useFollowing } from "@/live/use-following.ts";
import { CodeForm, NoRoomYet } from "@/live/way-in.tsx";
import { Notice } from "@/ui/notice.tsx";
import { invitationTo } from "../room/invitation-to.ts";
import type { OnShow } from "../room/projector-channel.ts";
import { Screen } from "./screen.tsx";

const TO_SHOW = { verb: "Show the room", linkTo: projectorLink };

/** Asks which live room to show. */
export function RoomChooser(): ReactElement {
  return <CodeForm {...TO_SHOW} isSecondary />;
}

function showOf({ view, snapshot: { scene, raffle, asksWord = false, door } }: FollowedRoom, code: string): OnShow {
  const invitation = door.locked ? null : invitationTo(ownAddress(), { code, language: view.settings.language });
  return { view, scene, raffle, asksWord, invitation };
}

function FollowedScreen({ code }: { code: string }): ReactElement {
  const [follower] = useState(() => new RoomFollower(ownAddress(), code, NETWORK));
  const following = useFollowing(follower);
  const { state, room } = following;
  return (
    <Screen show={room && showOf(room, code)} trouble={room && troubleWith(following)}>
      <NoRoomYet state={state} code={code} {...TO_SHOW} />
    </Screen>
  );
}

/** The projector's view of the live room in a link. */
export function LiveProjector({ fragment }: { fragment: string }): ReactElement {
  const link = attempt(() => parseRoomLink(fragment));
  if (link.ok) return <FollowedScreen code={link.value.code} />;
  return (
    <Screen>
      <Notice tone="error">{link.error.message}</Notice>
      <RoomChooser />
    </Screen>
  );
}
