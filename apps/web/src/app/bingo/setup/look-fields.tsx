import { checkPictures } from "@fairdraw/core/base";
import type { Branding, Draft } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useState } from "react";
import { refusalOf } from "@/browser/files.ts";
import { scalePicture } from "@/browser/scale-picture.ts";
import { Button } from "@/ui/button.tsx";
import { Field } from "@/ui/field.tsx";
import { FileButton } from "@/ui/file-button.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Hint, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import styles from "./setup.module.css";

/** Where the colour picker starts: the green of the table. */
const FIRST_COLOUR = "#11503c";

function LookFields({ draft }: { draft: Draft }): ReactElement {
  const { tab, edit } = useEvening();
  const [problem, setProblem] = useState<string | null>(null);
  const { logo, sponsor = "", accent } = draft.branding ?? {};
  // The host can go on typing while a logo is read.
  const change = (part: Branding): void => edit({ branding: { ...tab.caller.snapshot().draft?.branding, ...part } });

  async function readLogo([file]: File[]): Promise<void> {
    setProblem(null);
    try {
      const scaled = await scalePicture(file);
      checkPictures([scaled, ...(draft.typedList?.pictures ?? []).map(({ picture }) => picture)], "logo");
      change({ logo: scaled });
    } catch (error) {
      setProblem(refusalOf(error));
    }
  }

  return (
    <>
      <Hint>They go on the printed cards and on the projector. Cards that are out keep working.</Hint>
      <Row>
        {logo && <img className={styles.logo} src={logo} alt="The logo" />}
        <FileButton accept="image/*" onFiles={readLogo}>
          {logo ? "Change the logo" : "Choose a logo"}
        </FileButton>
        {logo && (
          <Button tone="quiet" onClick={() => change({ logo: undefined })}>
            Remove the logo
          </Button>
        )}
      </Row>
      {problem && <Notice tone="error">{problem}</Notice>}
      <Field
        label="Sponsor's line"
        name="sponsor"
        placeholder="With thanks to the bakery"
        value={sponsor}
        onChange={(sponsor) => change({ sponsor })}
      />
      <Field
        className={styles.accent}
        label="Accent colour"
        name="accent"
        type="color"
        hint={accent ?? "None is chosen, so the evening has Fairdraw's own colours."}
        value={accent ?? FIRST_COLOUR}
        onChange={(accent) => change({ accent })}
        action={
          accent && (
            <Button tone="quiet" onClick={() => change({ accent: undefined })}>
              Use no accent
            </Button>
          )
        }
      />
    </>
  );
}

/** The evening's logo, sponsor's line and accent colour, folded away. */
export function FoldedLook({ draft }: { draft: Draft }): ReactElement {
  return <Folded title="Logo, sponsor and colour">{() => <LookFields draft={draft} />}</Folded>;
}
