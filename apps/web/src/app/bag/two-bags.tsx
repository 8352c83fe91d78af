"use client";

import { attempt, type InputError } from "@fairdraw/core/base";
import { actOnBags, BAG_NAMES, type BagAction, type BagName, type TwoBags } from "@fairdraw/core/money";
import { say } from "@fairdraw/core/words";
import { type ReactElement, useState } from "react";
import { type Announcement, Announcer, useAnnouncement } from "@/ui/announcer.tsx";
import { Button } from "@/ui/button.tsx";
import { Columns, Stack } from "@/ui/layout.tsx";
import { Bag } from "./bag.tsx";

const FIRST_BAGS: TwoBags = { A: [5, 3, 1, 4], B: [1, 6, 4, 12] };
const SILENCE: Announcement = { text: "", count: 0 };

/** Two bags to fill, compare, pour and spend from. Only the latest news or refusal shows, in one place. */
export function TwoBagsView(): ReactElement {
  const [bags, setBags] = useState(FIRST_BAGS);
  const [announcement, announce] = useAnnouncement();
  const [announcedAt, setAnnouncedAt] = useState<BagName | "between">("between");
  const [refusal, setRefusal] = useState<InputError | null>(null);
  const newsAt = (place: typeof announcedAt): Announcement => (place === announcedAt ? announcement : SILENCE);

  function act(place: typeof announcedAt, read: () => BagAction): void {
    const after = attempt(() => actOnBags(bags, read()));
    if (after.ok) setBags(after.value);
    announce(after.ok ? say(after.value.news) : "");
    setRefusal(after.ok ? null : after.error);
    setAnnouncedAt(place);
  }

  return (
    <>
      <Columns least="21rem">
        {BAG_NAMES.map((bag) => (
          <Bag
            key={bag}
            bag={bag}
            counts={bags[bag]}
            announcement={newsAt(bag)}
            refusal={bag === announcedAt ? refusal : null}
            act={(read) => act(bag, read)}
          />
        ))}
      </Columns>
      <Stack centred>
        <Button large onClick={() => act("between", () => ({ type: "compare", bag: "A" }))}>
          Compare the bags
        </Button>
        <Announcer announcement={newsAt("between")} />
      </Stack>
    </>
  );
}
