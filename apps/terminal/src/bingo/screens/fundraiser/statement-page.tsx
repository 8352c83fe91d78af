import type { Statement } from "@fairdraw/core/bingo/evening";
import { type ReactElement, useState } from "react";
import { readerLocale } from "../../../components/amounts.ts";
import type { Question } from "../../../components/form.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { Pager } from "../../../components/pager.tsx";
import { Ask, FILE_FIELD, PAPER_FIELD, pathFromField } from "../../../components/questions.tsx";
import { Screen } from "../../../components/screen.tsx";
import { unusedPath } from "../../../saving/unused-path.ts";
import { statementLines, writeStatement } from "../../text/accounts.ts";
import { useCaller } from "../common/use-caller.ts";

/** What was taken, paid and raised, to read or to write to a file. */
export function StatementPage({ statement, onBack }: { statement: Statement; onBack: () => void }): ReactElement {
  const [form, setForm] = useState<Question>();
  const { message, tell } = useMessages();
  const locale = readerLocale();
  const shown = useCaller().statementIn(locale) ?? statement;
  const write =
    (initial: string, ...more: Question["fields"]) =>
    (): void =>
      setForm({
        action: "write",
        fields: [{ ...FILE_FIELD, initial }, ...more],
        onSubmit: async ({ file, paper }) =>
          tell(await writeStatement(statement, unusedPath(pathFromField(file)), { paper })),
      });
  return (
    <Screen
      title="Bingo › Statement"
      about="Each total is the sum of the lines under it. The PDF has room for two signatures."
      keys={[
        { keys: ["p"], label: "write a PDF", run: write("statement.pdf", PAPER_FIELD) },
        { keys: ["s"], label: "save as CSV", run: write("statement.csv") },
      ]}
      bottom={form ? <Ask question={form} onClose={() => setForm(undefined)} /> : <Notice message={message} />}
      onBack={onBack}
    >
      <Pager lines={statementLines(shown, locale)} height={form ? 15 : 17} />
    </Screen>
  );
}
