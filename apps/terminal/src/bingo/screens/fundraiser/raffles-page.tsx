import { printable, say } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import { Confirm } from "../../../components/confirm.tsx";
import { Menu } from "../../../components/menu.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { Screen } from "../../../components/screen.tsx";
import type { KeyBinding } from "../../../keyboard/keyboard.ts";
import { RafflePages } from "../../../raffle/screens/raffle-pages.tsx";
import { describeRaffle } from "../../text/accounts.ts";
import { useCaller } from "../common/use-caller.ts";

const ABOUT =
  "A raffle is offered when the game before it is over, and can be opened here at any time. Its tickets and prizes go " +
  "into the accounts. It can be sealed once the evening has started.";

/** The evening's raffles, to add, move, remove and open. */
export function RafflesPage(): ReactElement {
  const { view, draft, raffles, dispatch, show, back } = useCaller();
  const [marked, setMarked] = useState(0);
  const [isRemoving, setRemoving] = useState(false);
  const { message, tryTo } = useMessages();
  const raffle = raffles.at(marked);
  const games = view.settings.games.length;

  const add = (): void => void dispatch({ type: "add-raffle", after: draft ? games : view.game.number });
  const move = (key: string): unknown => {
    const after = Math.max(0, Math.min(games, (raffle?.after ?? 0) + (key === "left" ? -1 : 1)));
    return dispatch({ type: "move-raffle", raffle: marked + 1, after });
  };
  const remove = (): void => {
    setRemoving(false);
    tryTo(() => dispatch({ type: "remove-raffle", raffle: marked + 1 }));
  };
  const keys: KeyBinding[] = [
    { keys: ["left", "right"], shown: "←→", label: "earlier, later", when: raffle !== undefined, run: move },
    { keys: ["d"], label: "delete", when: raffle?.view === null, run: () => setRemoving(true) },
  ];
  const items = raffles.map((it) => ({ title: printable(it.title).slice(0, 30), summary: describeRaffle(it) }));
  return (
    <Screen
      title="Bingo › Raffles"
      about={ABOUT}
      spaced
      keys={keys}
      bottom={
        isRemoving ? (
          <Confirm question="Delete this raffle, with its entries?" onYes={remove} onNo={() => setRemoving(false)} />
        ) : (
          <Notice message={message} />
        )
      }
      onBack={back}
    >
      <Text dimColor>A raffle or a 50/50 has its place among the games. Enter opens it.</Text>
      <Menu
        items={[...items, { title: "Add a raffle" }]}
        numbered={false}
        onMark={setMarked}
        onChoose={(_, place) => (place < raffles.length ? show(`raffle-${place + 1}`) : tryTo(add))}
      />
    </Screen>
  );
}

/** One of them, which a live room follows while it is open and sealed. */
export function EveningRafflePage(): ReactElement {
  const { view, draft, raffles, open, scene, site, press, show } = useCaller();
  const { number, title, host, view: sealed } = raffles[Number(open?.replace("raffle-", "")) - 1];
  const isHidden = sealed?.over === false && !(scene?.type === "raffle" && scene.raffle === number);
  useEffect(() => {
    if (!isHidden) return;
    // A scene closes what is open.
    press({ type: "scene", scene: { raffle: number } });
    press({ type: "open", panel: `raffle-${number}` });
  }, [isHidden, number, press]);
  const leave = (): void => (scene?.type === "raffle" ? press({ type: "scene", scene: null }) : show("raffles"));
  return (
    <RafflePages
      {...{ host, site }}
      title={printable(title)}
      currency={view.settings.currency}
      careHome={view.settings.careHome}
      wait={draft ? say({ code: "raffle-before-start" }) : undefined}
      onLeave={leave}
    />
  );
}
