import { attempt } from "@fairdraw/core/base";
import { checkEveningSettings, type ListDraft, readList } from "@fairdraw/core/bingo/evening";
import type { BingoList } from "@fairdraw/core/bingo/variants";
import { listFile } from "@fairdraw/core/lists";
import { eveningLink } from "@fairdraw/core/records";
import { type ReactElement, useMemo, useState } from "react";
import { downloadText, fileNameFor } from "@/browser/files.ts";
import { usePublicAddress } from "@/browser/public-address.ts";
import { Button } from "@/ui/button.tsx";
import { CopyField } from "@/ui/copy-field.tsx";
import { Field } from "@/ui/field.tsx";
import { Hint, Row, Status } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { keepList } from "./kept-lists.ts";
import { useList } from "./use-list.ts";

function LinkTo({ list, hasPictures }: { list: BingoList; hasPictures: boolean }): ReactElement {
  const site = usePublicAddress() ?? "";
  const { currency } = useEvening().stock;
  const link = useMemo(
    () => attempt(() => eveningLink(site, checkEveningSettings({ list, currency }))),
    [site, list, currency],
  );
  if (!link.ok) return <Notice>This list is too long for a link. Download it, and send the file.</Notice>;
  const hint = hasPictures
    ? "Pictures do not travel in a link: it has only their captions. The file has the pictures too."
    : "It holds the whole list, so nothing is uploaded.";
  return <CopyField label="Link to this list" text={link.value} hint={hint} />;
}

/** A list's name, and the ways to have it again, or to pass it on. */
export function KeepAndShare(): ReactElement {
  const { list, change } = useList();
  const [kept, setKept] = useState<{ list: ListDraft; isStored: boolean } | null>(null);
  const read = attempt(() => readList(list));
  const isEmpty = list.text.trim() === "" && list.pictures.length === 0;
  return (
    <>
      <Field
        label="Name of the list (optional)"
        name="listName"
        value={list.name}
        onChange={(name) => change({ name })}
      />
      <Row>
        <Button disabled={isEmpty} onClick={async () => setKept({ list, isStored: await keepList(list) })}>
          Keep this list
        </Button>
        <Button
          disabled={!read.ok}
          onClick={() => read.ok && downloadText(fileNameFor(list.name, "list.json"), listFile(read.value))}
        >
          Download the list
        </Button>
      </Row>
      <Status>
        {kept?.list === list && (
          <Notice tone={kept.isStored ? "good" : "error"}>
            {kept.isStored ? "It is under Kept lists, in this browser." : "This browser cannot keep it. Download it."}
          </Notice>
        )}
      </Status>
      {read.ok ? (
        <LinkTo list={read.value} hasPictures={list.pictures.length > 0} />
      ) : (
        <Hint>A list can be shared, as a link or a file, once it makes a card.</Hint>
      )}
    </>
  );
}
