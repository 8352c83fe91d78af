import { type ReactElement, useState } from "react";
import { LanguageField } from "@/language/language-field.tsx";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Field, RefusalContext, Select } from "@/ui/field.tsx";
import { Folded } from "@/ui/folded.tsx";
import { Columns, Hint, Row } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useEvening } from "../evening/use-evening.ts";
import { CareHomeField } from "./audience.tsx";
import { SetOptions } from "./card-options.tsx";
import { CardsAreOut, whyCardsFail } from "./cards-are-out.tsx";
import { DraftGames } from "./games-editor.tsx";
import { type ChosenKind, choosing, KINDS, kindOf } from "./kinds.ts";
import { FoldedLook } from "./look-fields.tsx";
import styles from "./setup.module.css";
import { YourList } from "./your-list.tsx";

const OPTIONS = KINDS.map(({ value, title }) => ({ value, label: title }));

/** The part of the set-up that the cards depend on, for the pages that make them. It is fixed once the evening has started. */
export function StockFields(): ReactElement {
  const evening = useEvening();
  const { draft, draftProblem, stock, variant, edit } = evening;
  const [isEditing, setIsEditing] = useState(false);
  if (draft === null) {
    return (
      <p>
        {stock.title && `${stock.title}: `}
        {variant.title}, set <b>{stock.set}</b>.
      </p>
    );
  }

  function choose(kind: ChosenKind): void {
    edit(choosing(kind));
    setIsEditing(kind === "list" && !draft?.typedList);
  }

  return (
    <>
      <RefusalContext value={draftProblem}>
        <Field
          label="Title"
          placeholder="Your event’s name"
          value={draft.title}
          onChange={(title) => edit({ title })}
        />
        <Columns least="9.75rem">
          <Select label="Kind of bingo" value={kindOf(draft)} options={OPTIONS} onChange={choose} />
          <LanguageField value={draft.language} onChange={(language) => edit({ language })} />
        </Columns>
        <CareHomeField draft={draft} />
        {draft.usesList && (
          <Row>
            <Button aria-haspopup="dialog" onClick={() => setIsEditing(true)}>
              Edit the list
            </Button>
            {!draftProblem && stock.list && (
              <Hint>
                {variant.title}: {variant.summary}
              </Hint>
            )}
          </Row>
        )}
        <Folded title={`Set ${stock.set}, and books`}>
          <SetOptions draft={draft} />
          {draft.hasBooks && <DraftGames draft={draft} />}
        </Folded>
        <FoldedLook draft={draft} />
        {!isEditing && <CardsAreOut />}
        {draftProblem && !whyCardsFail(evening) && (
          <Notice tone="warning">Mend the plan first. {draftProblem.message}</Notice>
        )}
      </RefusalContext>
      <div className={styles.wide}>
        <Dialog open={isEditing} title="Your own list" onClose={() => setIsEditing(false)}>
          <YourList>
            <Button tone="primary" onClick={() => setIsEditing(false)}>
              Done
            </Button>
          </YourList>
        </Dialog>
      </div>
    </>
  );
}
