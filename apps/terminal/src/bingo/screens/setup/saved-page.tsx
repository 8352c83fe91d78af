import { printable } from "@fairdraw/core/words";
import { Text } from "ink";
import { type ReactElement, useState } from "react";
import { Form } from "../../../components/form.tsx";
import { Menu } from "../../../components/menu.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { FILE_FIELD, pathFromField } from "../../../components/questions.tsx";
import { Screen } from "../../../components/screen.tsx";
import { dataFolder, localTime, type RecentEvening } from "../../../saving/data-folder.ts";
import { describeSaved } from "../../text/wording.ts";

const ABOUT = "Opens an evening that was saved here or on the site, to go on with it or to see its report.";

interface SavedPageProps {
  recent: readonly RecentEvening[];
  onOpen: (path: string) => void;
  onBack: () => void;
}

/** The latest evenings in the data folder, and a field for any other file. */
export function SavedPage({ recent, onOpen, onBack }: SavedPageProps): ReactElement {
  const [typing, setTyping] = useState(recent.length === 0);
  const { message, tryTo } = useMessages();
  const items = recent.map((it) => ({ title: localTime(it.savedAt), summary: describeSaved(it) }));
  const choose = (index: number): void => (index < recent.length ? onOpen(recent[index].path) : setTyping(true));
  return (
    <Screen
      title="Bingo › Saved evenings"
      about={ABOUT}
      spaced
      onBack={onBack}
      bottom={<Notice message={message} lines={4} />}
    >
      <Text dimColor wrap="truncate-middle">{`Records are kept in ${printable(dataFolder())}`}</Text>
      {typing ? (
        <Form
          fields={[FILE_FIELD]}
          action="open"
          onSubmit={({ file }) => onOpen(pathFromField(file))}
          onCancel={onBack}
        />
      ) : (
        <Menu items={[...items, { title: "Another file" }]} onChoose={(_, index) => tryTo(() => choose(index))} />
      )}
    </Screen>
  );
}
