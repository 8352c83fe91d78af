import { Text } from "ink";
import { type ReactElement, useContext, useState } from "react";
import { Form } from "../components/form.tsx";
import { Pager } from "../components/pager.tsx";
import { FILE_FIELD, pathFromField } from "../components/questions.tsx";
import { Screen } from "../components/screen.tsx";
import { SessionContext } from "../components/session.ts";
import { COLOURS } from "../components/theme.ts";
import { verdictOn } from "./verify.ts";

const ABOUT =
  "Paste a proof link, or give a record, which is a game's file. Fairdraw replays its draws from the seed, and shows the " +
  "seal and the results to compare with what the room saw.";

/** Asks for a saved game or a proof link, and says whether it holds. */
export function VerifyScreen(): ReactElement {
  const { goHome } = useContext(SessionContext);
  const [verdict, setVerdict] = useState<ReturnType<typeof verdictOn>>();
  const keys = [{ keys: ["enter"], label: "check another", run: () => setVerdict(undefined) }];
  return (
    <Screen title="Check a draw" about={ABOUT} keys={keys} spaced>
      {verdict ? (
        <>
          <Text bold color={verdict.valid ? COLOURS.good : COLOURS.bad}>
            {verdict.valid ? "✓ It holds" : "✗ It does not hold"}
          </Text>
          <Pager lines={verdict.lines} height={16} />
        </>
      ) : (
        <>
          <Text>{ABOUT}</Text>
          <Form
            fields={[{ ...FILE_FIELD, label: "File or link" }]}
            action="check"
            onSubmit={({ file }) => setVerdict(verdictOn(pathFromField(file)))}
            onCancel={() => goHome?.()}
          />
        </>
      )}
    </Screen>
  );
}
