import { parseSiteAddress, parseWholeNumber } from "@fairdraw/core/base";
import { eachRule, type HandOut, nextFree, planHandOuts, runRules, unitOf } from "@fairdraw/core/bingo/evening";
import { parseNamesInLine, phoneLinks } from "@fairdraw/core/bingo/phones";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import type { Question } from "../../../components/form.tsx";
import { Menu } from "../../../components/menu.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { Ask } from "../../../components/questions.tsx";
import { Screen } from "../../../components/screen.tsx";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import { describeHandOut, describeInPlay } from "../../text/wording.ts";
import { PhonesPage } from "./phones-page.tsx";
import { CallSheetForm, CardsForm } from "./print-forms.tsx";
import { useCaller } from "./use-caller.ts";

const ABOUT =
  "The ledger lists the cards that are out, on paper or on phones. Each hand-out starts at the next free card and " +
  "puts its cards in play, so nobody gets one that is out already. Enter shows a phone's link.";

/** The cards that are out, and the ways to hand out more or take some back. */
export function LedgerPage(): ReactElement {
  const caller = useCaller();
  const { ledger, stock, site, dispatch } = caller;
  const [row, setRow] = useState(0);
  const [asking, setAsking] = useState<"give" | "print" | "reprint" | "call-sheet" | "take-back">();
  const [phones, setPhones] = useState<readonly HandOut[]>();
  const { message, tell, tryTo } = useMessages();
  if (phones) return <PhonesPage handOuts={phones} onBack={() => setPhones(undefined)} />;

  const marked = Math.min(row, ledger.handOuts.length - 1);
  const handOut = ledger.handOuts.at(marked);
  const [unit, rules] = [unitOf(stock), runRules(stock)];
  const onPaper = handOut?.to === "paper" ? handOut : undefined;
  const readFrom = (text: string): number | undefined => (text.trim() ? parseWholeNumber(text, rules.from) : undefined);
  const give: Question = {
    action: "give",
    fields: [
      { name: "names", label: "Names", hint: "as in Ann; Bo Li", width: 40, freeText: true },
      { name: "each", label: "For each", initial: String(eachRule(stock).usual), hint: `${unit}s` },
      { name: "from", label: `First ${unit}`, initial: String(nextFree(caller) ?? "") },
      { name: "site", label: "Site", initial: site, hint: "that phones open", width: 40, freeText: true },
    ],
    onSubmit: async (answers) => {
      const [names, each] = [parseNamesInLine(answers.names), parseWholeNumber(answers.each, eachRule(stock))];
      caller.setSite(parseSiteAddress(answers.site));
      const order = { to: "phone", names, each, from: readFrom(answers.from) } as const;
      // Cards whose link cannot be made are refused before they enter the ledger.
      phoneLinks(site, stock, planHandOuts(caller, order));
      const after = await dispatch({ type: "hand-out", order });
      setRow(after.ledger.handOuts.length - 1);
      setPhones(after.ledger.handOuts.slice(-names.length));
    },
  };
  const close = (): void => setAsking(undefined);
  const closeWith = (news?: string): void => {
    tell(news);
    close();
    if (news && asking !== "call-sheet") setRow(ledger.handOuts.length);
  };
  const ask = (question: typeof asking) => (): void => {
    tell();
    setAsking(question);
  };
  const takeBack = (): void => {
    tryTo(() => dispatch({ type: "take-back", handOut: marked + 1 }));
    close();
  };
  const isOpenRoom = handOut?.to === "room" && caller.hosted.room.isOpen && handOut.code === caller.room?.code;
  const choose = (): void => {
    if (isOpenRoom) caller.show("live");
    else if (handOut?.to === "phone" || handOut?.to === "codes") setPhones([handOut]);
  };
  const keys: KeyBinding[] = [
    { keys: ["p"], label: "print", help: "Write the next free cards to a PDF or CSV file", run: ask("print") },
    {
      keys: ["r"],
      label: "reprint",
      help: "Write these cards again",
      when: onPaper !== undefined,
      run: ask("reprint"),
    },
    { keys: ["g"], label: "give to phones", run: ask("give") },
    {
      keys: ["c"],
      label: "call sheet",
      help: "Write a PDF to call each game from, with no screen",
      run: ask("call-sheet"),
    },
    { keys: ["d"], label: "take back", when: handOut !== undefined, run: ask("take-back") },
  ];
  // The link to a list's cards is too long for this place, and half of one is no use.
  const hasLink = handOut?.to === "phone" && !caller.variant.showsText;
  const link = hasLink ? { text: phoneLinks(site, stock, [handOut])[0].split("\n")[1] } : null;
  const bottom = {
    give: <Ask question={give} onClose={close} />,
    print: <CardsForm onClose={closeWith} />,
    reprint: <CardsForm again={onPaper} onClose={closeWith} />,
    "call-sheet": <CallSheetForm onClose={closeWith} />,
    "take-back": (
      <Confirm
        question={`Take back hand-out ${marked + 1}? ${isOpenRoom ? "The room closes, and its" : "Its"} ${unit}s are free again.`}
        onYes={takeBack}
        onNo={close}
      />
    ),
    nothing: <Notice message={message ?? link} lines={message ? 4 : 2} />,
  }[asking ?? "nothing"];
  return (
    <Screen
      title="Bingo › Hand out cards"
      status={`Set ${stock.set}`}
      about={ABOUT}
      spaced
      keys={keys}
      bottom={bottom}
      onBack={caller.back}
    >
      <Text wrap="truncate-middle">
        {handOut || ledger.earlierCards || caller.inPlay ? describeInPlay(caller) : `No ${unit}s are out yet.`}
      </Text>
      <Menu
        key={marked}
        items={ledger.handOuts.map((it, place) => ({ title: `${place + 1}. ${describeHandOut(stock, it)}` }))}
        initial={marked}
        height={asking ? 5 : 10}
        numbered={false}
        onMark={(place) => {
          tell();
          setRow(place);
        }}
        onChoose={choose}
      />
    </Screen>
  );
}
